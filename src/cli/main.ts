#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { CommanderError } from "commander";
import { InputError } from "../errors/input-error.ts";
import { Unavailable } from "../errors/refusal.ts";

// It spares later runs the compiling of all that is imported after it.
enableCompileCache();
const { createProgram } = await import("./program.ts");

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // It has printed its own message.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const isSystemError =
      error instanceof Unavailable || (error instanceof Error && ("syscall" in error || "errcode" in error));
    console.error(error instanceof InputError || isSystemError ? `Error: ${error.message}` : error);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}
