import type { Command } from "commander";

export function addRecordCommands(_program: Command): void {}
