import type { Command } from "commander";

export function addPassageCommands(_program: Command): void {}
