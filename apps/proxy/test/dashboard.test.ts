import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createPruner } from "@freshcut/core";
import { sqliteStore } from "@freshcut/store";
import { chromium } from "playwright-core";
import { request } from "undici";
import { describe, expect, onTestFinished, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { startFreshcut } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { log, output, recovery, step, times } from "#testing/samples";
import { provider } from "#testing/servers";
import { post, wire } from "#testing/wire";
import { PAGES } from "../src/dashboard/pages.ts";
import { dashboardToken } from "../src/dashboard/token.ts";

const LINK = /http:\S+_freshcut\/\?token=(\w+)(?=\n)/;
const BROWSER = process.env.CHROMIUM ?? "/usr/bin/chromium";

test("it answers only local requests with a local Host and Origin", async () => {
  const upstream = await provider();
  const home = tempFolder();
  const { origin } = await builtProxy(home, upstream.origin);
  const authorization = `Bearer ${dashboardToken(home)}`;
  const statusWith = async (headers, path = "") => {
    const { statusCode, body } = await request(`${origin}/_freshcut/${path}`, {
      headers: { authorization, ...headers },
    });
    await body.dump();
    return statusCode;
  };
  expect(await statusWith({ origin })).toBe(200);
  expect(await statusWith({}, "receipt?id=../x")).toBe(404);
  for (const headers of [
    { host: "example.com" },
    { host: "127.0.0.1.example.com" },
    { origin: "https://example.com" },
    { origin: "null" },
    { "x-forwarded-for": "192.0.2.1" },
  ])
    expect(await statusWith(headers)).toBe(403);
  expect(upstream.requests).toEqual([]);
});

test("every page needs the token, as a bearer or from the link that sets a cookie", async () => {
  const home = tempFolder();
  const { origin, waitFor } = await builtProxy(home, (await provider()).origin);
  const [link, token] = await waitFor(LINK);
  const file = join(home, "dashboard-token");
  expect([readFileSync(file, "utf8").trim(), statSync(file).mode & 0o777]).toEqual([token, 0o600]);
  await (await post(origin, [step(1)])).text();

  const wrong = [
    {},
    { authorization: "Bearer wrong" },
    { authorization: "Bearer " },
    { cookie: "freshcut=1" },
  ];
  for (const page of [...PAGES.keys(), "?token=wrong", "?token=", "none"]) {
    for (const headers of wrong) {
      const reply = await fetch(`${origin}/_freshcut/${page}`, { headers });
      expect([reply.status, await reply.text()]).toEqual([
        401,
        expect.stringContaining("freshcut dashboard"),
      ]);
    }
  }

  const { status, headers } = await fetch(`${link}&days=7`, { redirect: "manual" });
  expect([status, headers.get("location")]).toEqual([303, "/_freshcut/?days=7"]);
  expect(headers.get("set-cookie")).toMatch(/Path=\/_freshcut\/;.*HttpOnly/);
  const [cookie] = headers.get("set-cookie").split(";");
  expect(await (await fetch(`${origin}/_freshcut/receipts`, { headers: { cookie } })).text()).toContain(
    "make target1",
  );
});

describe.skipIf(!existsSync(BROWSER))("in Chromium (set CHROMIUM to its path)", () => {
  async function open(url) {
    const browser = await chromium.launch({ executablePath: BROWSER });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const requested = [];
    page.on("request", (sent) => requested.push(sent.url()));
    await page.goto(url);
    return { page, requested };
  }
  async function standalone(home) {
    const running = startFreshcut(home, ["dashboard"]);
    onTestFinished(() => running.stop());
    return (await running.waitFor(LINK))[0];
  }

  test("empty, it says how to start", async () => {
    const { page } = await open(await standalone(tempFolder()));
    expect(await page.innerText("body")).toContain("freshcut enable claude");
  });

  test("an original stands beside what was sent, as text, with no outside asset", async () => {
    const markup = '</pre><img src="/x"><script>document.title = "ran"</script>';
    const text = log(300, { 150: `ERROR ${markup}` });
    const { origin, waitFor } = await builtProxy(tempFolder(), (await provider()).origin);
    await (await post(origin, [step(1, text, `make '${markup}'`)])).text();
    const { page, requested } = await open((await waitFor(LINK))[0]);
    await page.click("td a");
    expect(await page.locator("pre").allTextContents()).toEqual([text, expect.stringContaining(markup)]);
    expect(await page.locator("img, script").count()).toBe(0);
    expect(requested.filter((url) => !url.startsWith(`${origin}/_freshcut`))).toEqual([]);
  });

  test("at 390 px, a search finds a conversation, whose title stays text, and no page scrolls sideways", async () => {
    const { origin, waitFor } = await builtProxy(tempFolder(), (await provider()).origin);
    const hostile = `"><img src=x> Café ${"x".repeat(90)}`;
    for (const [n, content] of ["Fix the build", hostile].entries()) {
      const body = wire.anthropic.request([step(n)]);
      body.messages[0].content = content;
      await (await post(origin, [], { body: JSON.stringify(body) })).text();
    }
    const { page } = await open((await waitFor(LINK))[0]);
    await page.setViewportSize({ width: 390, height: 800 });
    const overflowing = () =>
      page.$$eval("html, section", (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
    expect(await overflowing()).toBe(0);

    await page.click("nav >> text=Conversations");
    expect(await page.locator("tbody tr").count()).toBe(2);
    await page.fill("[name=q]", '"><img CAFÉ');
    await page.click("button");
    await page.waitForURL(/conversations\?q=/);
    expect(await page.locator("td a").allTextContents()).toEqual([hostile]);
    expect(await page.inputValue("[name=q]")).toBe('"><img CAFÉ');
    expect(await page.innerText("[aria-current]")).toBe("Conversations");
    expect(await overflowing()).toBe(0);

    await page.click("td a");
    expect(await page.innerText("h1")).toBe(hostile);
    expect(await page.locator("img").count()).toBe(0);
    expect(await overflowing()).toBe(0);
  });

  test("with 100,000 receipts, the sums are whole and the lists are paged", async () => {
    const home = tempFolder();
    const { receipt } = await createPruner({ recovery }).admit(output("make", log()));
    const store = await sqliteStore(home);
    const none = { fresh: 0, old: 0 };
    for (let n = 0; n < 1000; n++) {
      const [at, conversation] = [Date.now() - n * 3_600_000, `c${n % 250}`];
      const ids = times(100, (i) => String(n * 100 + i).padStart(20, "0"));
      const tokens = { saved: 1, recovered: 0, shadow: 0 };
      await store.commit(
        ids.map((id) => ({
          decision: { id, text: "x", conversation, tokens },
          receipt: { ...receipt, id, at, conversation },
        })),
      );
      const counts = {
        saved: { fresh: 100, old: 0 },
        recovered: none,
        shadow: none,
        decided: { results: 100, shortened: 100 },
      };
      await store.save("requests", {
        v: 1,
        id: `r${n}`,
        at,
        conversation,
        branch: "main",
        model: "gpt-6-luna",
        usage: { input: 900, output: 0 },
        ...counts,
      });
    }
    await store.close();

    const { page } = await open(await standalone(home));
    expect(await page.innerText("main")).toMatch(/Of the whole bill\s+10\.0%[^]*Outputs shortened\s+100,000/);
    expect(await page.locator("svg:visible").count()).toBe(1);
    for (const list of ["Conversations", "Receipts"]) {
      await page.click(`nav >> text=${list}`);
      const first = await page.getAttribute("td a", "href");
      await page.click("nav >> text=Older");
      expect(await page.innerText("main")).toContain("Showing 101 to 200");
      expect(await page.locator("tbody tr").count()).toBe(100);
      expect(await page.getAttribute("td a", "href")).not.toBe(first);
    }
  });
});
