export const PASSWORD = "a long enough password";

/** Waits until a bill has been on screen for long enough to take a key, and gives its id. */
export function billOnScreen(page) {
  return page.locator('[data-bill][data-armed="true"]').getAttribute("data-bill");
}

/** Types and presses Enter. */
export async function enter(page, text = "") {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Codes the bill on screen with what a search finds first, or with the top suggestion. Gives its id. */
export async function codeAs(page, search = "") {
  const id = await billOnScreen(page);
  await enter(page, search);
  return id;
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const open = (page, name) => page.getByRole("link", { name, exact: true }).click();

/** Presses a button, and the one of that name in the dialog that it opens. */
export async function confirm(page, name) {
  await press(page, name);
  await press(page.getByRole("dialog"), name);
}

export async function choosePassword(page, password = PASSWORD) {
  await page.getByLabel("New password", { exact: true }).fill(password);
  await page.getByLabel("New password again").fill(password);
  await page.keyboard.press("Enter");
}

export async function signIn(page, name, password = PASSWORD) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
}

/** The text of each cell of a table's body. */
export async function rowsOf(page, name) {
  const table = page.getByRole("table", { name, exact: true });
  await table.waitFor();
  const rows = await table.locator("tbody tr").all();
  return Promise.all(rows.map(async (row) => (await row.locator("td").allInnerTexts()).map((text) => text.trim())));
}
