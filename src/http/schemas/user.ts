import { z } from "zod";
import { ROLES } from "../../coding/people.ts";
import { Time } from "./common.ts";

export const Role = z.enum(ROLES);

export const User = z
  .strictObject({ name: z.string(), role: Role, active: z.boolean(), has_password: z.boolean(), created_at: Time })
  .meta({ id: "User" });
