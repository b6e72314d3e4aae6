// The library's public types reach these, so they must not name any of Node's.

/** Content that is not in a file, such as an upload. */
export interface NamedBytes {
  /** For messages and the extension. It is never opened as a path. */
  readonly name: string;
  readonly bytes: number;
  /** Starts from the first byte each time it is called. */
  open(): AsyncIterable<Uint8Array>;
}

/** A path, `-` for standard input, or content from elsewhere. */
export type FileSource = string | NamedBytes;
