import type { Command } from "commander";

export function addLinkCommands(_program: Command): void {}
