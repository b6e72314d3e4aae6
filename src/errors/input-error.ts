/** Where in a user's input something stands. */
export interface Place {
  source: string;
  line?: number;
}

export function atPlace(place: Place | undefined, message: string): string {
  if (!place) return message;
  return place.line === undefined ? `${place.source}: ${message}` : `${place.source}, line ${place.line}: ${message}`;
}

/** A fault in what the user gave, as opposed to one in Hopper. The message says what is wrong and what to do. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(message: string, place?: Place) {
    super(atPlace(place, message));
  }
}
