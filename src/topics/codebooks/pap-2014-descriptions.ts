/** What belongs under each major and subtopic, in brief. */
export const PAP_2014_DESCRIPTIONS: Readonly<Record<number, string>> = {};
