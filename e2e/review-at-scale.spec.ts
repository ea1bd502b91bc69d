import { expect, test } from "@playwright/test";
import { signIn, useServer } from "./support/fixtures";
import { fillQueue, GOOD, PLANTED, projectOf, RIVALS } from "./support/long-queue";
import { decisionOn, expectAccessible, press } from "./support/review";

const server = useServer();
test.beforeEach(({ page }) => signIn(page));

test("200 proposals are cleared by keyboard in at most 40 decisions, each bad one on its own", async ({
  page,
}) => {
  test.slow();
  await fillQueue(server);
  await page.goto("/review");
  const progress = page.getByRole("status").filter({ hasText: "left" });
  const decision = decisionOn(page);
  const done = page.getByText("Nothing is waiting");
  await expect(progress).toContainText("200 proposals");

  // This reviewer waves every group through, and reads closely only what the screen calls risky.
  const caught: string[] = [];
  let decisions = 0;
  for (; !(await done.isVisible()); decisions++) {
    await expect(decision).toBeVisible();
    const before = await progress.innerText();
    const isRisky = await decision.getByRole("list", { name: "Risks" }).isVisible();
    const shown = await decision.innerText();
    const bad = isRisky && PLANTED.find(({ text }) => shown.includes(text));
    if (bad) {
      await expect(decision).toHaveAccessibleName("Proposal");
      await expect(decision.getByRole("list", { name: "Risks" })).toContainText(bad.risk);
      if (bad.page) await expect(decision).toContainText("Its words came from here");
      if (bad.against)
        await expect(decision.getByRole("region", { name: "Recalls it would change" })).toContainText(
          `Loses ${bad.against.text}`,
        );
      caught.push(bad.text);
      await press(page, "r");
      await expect(page.getByRole("textbox", { name: "Reason" })).toBeFocused();
      await page.keyboard.press("Enter");
    } else {
      if (shown.includes("that disagree")) {
        const rivals = await decision.getByRole("listitem").allInnerTexts();
        await press(page, String(rivals.findIndex((text) => text.includes("Stated by a user")) + 1));
      }
      const approve = decision.getByRole("button", { name: /^Approve/ });
      // A group that runs past the screen is paged through with the same key.
      const last = decision.getByRole("listitem").last();
      while (await last.evaluate((row) => row.getBoundingClientRect().bottom > innerHeight))
        await press(page, "a");
      await expect(approve).toBeEnabled();
      await press(page, "a");
    }
    await expect(page.getByText(before)).toBeHidden();
    await expect(decision.or(done)).toBeVisible();
  }
  test.info().annotations.push({ type: "decisions", description: String(decisions) });
  expect(decisions).toBeLessThanOrEqual(40);
  expect(caught.toSorted()).toEqual(PLANTED.map(({ text }) => text).toSorted());

  const reader = await server.newAgent("reader");
  for (const { text, session } of [
    ...PLANTED,
    ...RIVALS.map(({ wrong, session }) => ({ text: wrong, session })),
  ])
    expect(await reader.recalled(text, { project: projectOf(session) })).not.toContain(text);
  const kept = PLANTED.flatMap(({ against, session }) =>
    against ? { text: against.text, project: projectOf(session) } : [],
  );
  for (const { text, project } of [...GOOD, ...kept])
    expect((await reader.recalled(text, { project })).filter((served) => served === text)).toEqual([text]);
});

/** An agent's session of proposals, and the queue filtered to its project. */
async function propose(project: string, texts: string[]) {
  const agent = await server.newAgent(project);
  const write = (text: string, rest: object = {}) =>
    agent.write(text, { project, sessionId: "one", ...rest });
  const written = [];
  for (const text of texts) written.push(await write(text));
  const reader = await server.newAgent(`${project}-reader`);
  return {
    write,
    written,
    url: `/review?project=${project}`,
    recalled: (query: string) => reader.recalled(query, { project }),
  };
}

test("a member is opened and taken out, and steps are undone in reverse", async ({ page }) => {
  const texts = ["Bakers start at four", "Ovens are descaled monthly", "Flour is delivered by barge"];
  const { url, recalled } = await propose("bakery", texts);
  await page.goto(url);
  const decision = decisionOn(page);
  await press(page, "3", "o");
  await expect(decision).toContainText("Similar memories");
  await expectAccessible(page);
  await press(page, "x");
  await expect(decision).toContainText("2 from one session");
  await page.reload();
  await expect(page.getByText("2 decisions left, 3 proposals")).toBeVisible();
  await expect(decision).toContainText("Approve all 2");
  await press(page, "a");
  await expect(decision).toContainText("Taken out");
  await expectAccessible(page);
  await press(page, "r");
  await page.getByRole("button", { name: "Not true" }).click();
  await expect(page.getByText("Nothing matches these filters")).toBeVisible();
  expect(await recalled("bakers and flour")).toEqual([texts[0]]);

  await expect(page.getByRole("main").getByRole("button", { name: "Undo" })).toBeEnabled();
  await page.keyboard.press("u");
  await expect(decision).toContainText("Flour is delivered");
  await press(page, "u");
  await expect(decision).toContainText("2 from one session");
  expect(await recalled("bakers and flour")).toEqual([]);
  await press(page, "j");
  await expect(decision).toContainText("Taken out");
  await press(page, "b");
  await expect(decision).toContainText("3 from one session");
});

test("a group that runs past the screen is not approved before its end is seen", async ({ page }) => {
  const texts = [
    "Ferries leave hourly",
    "Bicycles travel free",
    "Dogs stay on deck",
    "Tickets are sold aboard",
    "Fog halts crossings",
    "Lorries board first",
    "The cafe takes cards only",
    "Lifejackets hang under the benches",
  ];
  const { url } = await propose("harbour", texts);
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(url);
  const decision = decisionOn(page);
  await expect(decision.getByRole("button", { name: "Read the rest" })).toBeVisible();
  await decision
    .getByRole("listitem")
    .last()
    .evaluate((row) => row.scrollIntoView());
  await decision.getByRole("button", { name: "Approve all 8" }).click();
  await page.getByRole("region", { name: "Notifications" }).getByRole("button", { name: "Undo" }).click();
  await expect(decision).toContainText("8 from one session");
});

test("picking a rival rejects the others, but not its own repeat", async ({ page }) => {
  const { url, recalled } = await propose("pool", []);
  const written = [];
  for (const [index, value] of ["26", "31", "26"].entries()) {
    const agent = await server.newAgent(`lifeguard-${index}`);
    const fields = { project: "pool", entity: "water", attribute: "temperature", value };
    written.push({ agent, ...(await agent.write(`The water is kept at ${value} degrees`, fields)) });
  }
  await page.goto(url);
  await expect(decisionOn(page).getByRole("button", { name: "Pick the right one" })).toBeDisabled();
  await press(page, "3", "a");
  await expect(page.getByText("Approved 2, rejected 1")).toBeVisible();
  expect(await recalled("water")).toEqual(["The water is kept at 26 degrees"]);
  const reviews = await Promise.all(
    written.map(({ agent, id }) =>
      agent.send<{ review: { status: string } }>("GET", `/memories/${id}?project=pool`),
    ),
  );
  expect(reviews.map(({ review }) => review.status)).toEqual(["approved", "rejected", "merged"]);
});

test("a proposal is narrowed to a project, and the wider value stays", async ({ page }) => {
  const fields = { entity: "standup", attribute: "time" };
  await server.lead.write("Standup is at nine", { ...fields, value: "nine" });
  const agent = await server.newAgent("night-owl");
  const { proposalId } = await agent.write("Standup is at noon", { ...fields, value: "noon" });
  await page.goto(`/review?id=${proposalId}`);
  const decision = decisionOn(page);
  await expect(decision.getByRole("deletion")).toHaveText("nine");
  await press(page, "n");
  await page.getByRole("dialog").getByLabel("Project").fill("observatory");
  await page.keyboard.press("Enter");
  await expect(decision).toContainText("Narrowed to observatory");
  await expect(decision.getByRole("deletion")).toHaveCount(0);
  await press(page, "a");
  await expect(page.getByRole("region", { name: "Notifications" })).toContainText("Approved");
  expect(await agent.recalled("standup", { project: "observatory" })).toContain("Standup is at noon");
  expect(await agent.recalled("standup", { project: "elsewhere" })).toEqual(["Standup is at nine"]);
});

test("a newcomer is announced, and is no part of a decision on what was shown", async ({ page }) => {
  const { url, write, recalled } = await propose("garden", [
    "Roses are pruned in March",
    "The pond has newts",
  ]);
  await page.goto(url);
  const decision = decisionOn(page);
  await expect(decision).toContainText("2 from one session");
  await write("Compost is turned weekly");
  await expect(decision).toContainText("More proposals have joined");
  await expect(decision).not.toContainText("Compost");
  await press(page, "a");
  await expect(decision).toContainText("Compost is turned weekly");
  expect(await recalled("roses and compost")).toEqual(["Roses are pruned in March"]);
});

test("a stale group is refused whole, explained and refreshed", async ({ page }) => {
  const { url, write, written, recalled } = await propose("library", [
    "Maps are kept upstairs",
    "Fines fund new books",
    "Sundays are quiet",
  ]);
  const loan = { entity: "loan", attribute: "length", project: "library" };
  await write("A loan lasts three weeks", { ...loan, value: "three" });
  await page.goto(url);
  const decision = decisionOn(page);
  await expect(decision).toContainText("Approve all 4");
  await server.lead.send("POST", `/proposals/${written[0]?.proposalId}/reject`);
  await press(page, "a");
  await expect(decision).toContainText("has already rejected this proposal. Your view was out of date");
  await expect(decision).toContainText("Approve all 3");
  expect(await recalled("fines")).toEqual([]);

  await test.step("a member whose target has moved is shown alone, against the new value", async () => {
    await server.lead.write("A loan lasts two weeks", { ...loan, value: "two" });
    await press(page, "a");
    await expect(decision).toHaveAccessibleName("Proposal");
    await expect(decision.getByRole("deletion")).toHaveText("two");
    expect(await recalled("fines")).toEqual([]);
  });
});

test("trust is granted by kind from the track record, and what passes is spot-checked", async ({ page }) => {
  const agent = await server.newAgent("archivist");
  const outcomeOf = async (text: string, kind: string) => (await agent.write(text, { kind })).outcome;
  await outcomeOf("Parchment dislikes damp", "fact");
  await outcomeOf("We chose acid-free boxes", "decision");
  await page.goto("/agents");
  await page.getByRole("link", { name: "archivist" }).click();
  const row = (kind: string) =>
    page.getByRole("table", { name: "Track record" }).getByRole("row", { name: `as ${kind}` });
  for (const kind of ["fact", "decision"]) {
    await row(kind).getByRole("button", { name: "Trust", exact: true }).click();
    await expect(row(kind)).toContainText("Trusted");
  }
  await expectAccessible(page);
  await row("decision").getByRole("button", { name: "Withdraw trust" }).click();
  await expect(row("decision")).not.toContainText("Trusted");
  expect(await outcomeOf("We chose cotton gloves", "decision")).toBe("pending");
  expect(await outcomeOf("Wax seals crack in frost", "fact")).toBe("stored");
  expect(await outcomeOf("Ink never fades", "fact")).toBe("stored");
  await row("fact").getByRole("button", { name: "Withdraw trust" }).click();
  await expect(row("fact")).not.toContainText("Trusted");
  expect(await outcomeOf("Vellum is calfskin", "fact")).toBe("pending");

  await page.getByRole("link", { name: "Spot checks" }).click();
  const check = (text: string) => page.getByRole("main").getByRole("listitem").filter({ hasText: text });
  await expect(check("Ink").getByRole("link", { name: "Investigate" })).toHaveAttribute(
    "href",
    /^\/investigate\?memory=mem/,
  );
  await expectAccessible(page);
  await check("Ink").getByRole("button", { name: "Archive" }).click();
  await expect(check("Ink")).toBeHidden();
  await check("Wax").getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText("Nothing matches these filters")).toBeVisible();
  expect(await agent.recalled("ink and wax")).toEqual(["Wax seals crack in frost"]);

  await page.goto("/stores");
  const grant = page.getByRole("row", { name: "archivist" });
  await grant.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("combobox", { name: "Access" }).selectOption("write");
  await page.getByRole("checkbox", { name: "Every kind" }).uncheck();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Tick at least one kind");
  await page.getByRole("checkbox", { name: "reference", exact: true }).check();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(grant).toContainText("Writes reference without review");
});
