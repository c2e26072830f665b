import { format, type Section } from "@freshcut/metrics/pages";
import type { ReplayReport } from "../report.ts";
import { bestOf, type OptionFigures, type ReplayPeriod } from "./advice.ts";
import type { OptionName } from "./options.ts";

const { count, percent } = format;
const NAME_CHARS = 32;

const MEANINGS: Record<OptionName, string> = {
  prune: "Shorten each tool output once, while it is fresh.",
  "keep-warm": "Prune, and renew the cache during a pause with pings, which are paid for.",
  sweep: "Prune, and stub old outputs once the cache has expired. The model loses its earlier reasoning.",
  both: "Prune, renew the cache with paid pings, and stub old outputs once it has expired.",
  "long-cache": "Claude Code's own one-hour cache wins. It needs no Freshcut.",
};

/** Amounts out of a small cost get more digits, so that a percentage can be checked against them. */
function dollars(amount: number | null, cost: number | null): string {
  return format.usd(amount, cost !== null && cost < 10 ? 4 : 2);
}

/** Rounded once, from the dollars themselves. */
function share(amount: number | null, cost: number | null): string {
  return percent(amount === null || cost === null ? null : (100 * amount) / (cost || 1));
}

function titleOf({ conversations, from, to }: ReplayPeriod): string {
  const days = new Set([from, to].flatMap((at) => (at === null ? [] : format.time(at).slice(0, 10))));
  return [`What ${count(conversations)} conversation(s) cost`, [...days].join(" to ")]
    .filter(Boolean)
    .join(", ");
}

function costSection(period: ReplayPeriod): Section {
  const { usd, expiredUsd, requests, recordedRequests, subscriptionRequests, unpricedConversations } = period;
  const notes = [
    `${count(period.expiries)} pause(s) outlasted the provider's cache, so the whole prompt was paid for again.`,
    recordedRequests > 0 && `${count(recordedRequests)} request(s) are priced from their recorded usage.`,
    recordedRequests < requests &&
      `For ${count(requests - recordedRequests)} request(s), the usage is simulated.`,
    subscriptionRequests > 0 &&
      `${count(subscriptionRequests)} were on a subscription: they get no pings, and their dollars are list prices. If you pay by key, pass --login key.`,
    unpricedConversations > 0 &&
      `${count(unpricedConversations)} conversation(s) with no known price are left out. --price-as MODEL counts them.`,
  ];
  return {
    title: titleOf(period),
    figures: [
      { label: "Cost", value: dollars(usd, usd) },
      {
        label: "Of that, expired cache",
        value: `${dollars(expiredUsd, usd)} (${share(expiredUsd, usd)})`,
      },
    ],
    note: notes.filter(Boolean).join(" "),
  };
}

function optionsSection({ options, period }: ReplayReport, brief: boolean): Section {
  const shown = (name: string): string =>
    brief && name.length > NAME_CHARS ? `…${name.slice(1 - NAME_CHARS)}` : name;
  return {
    title: "What each option would have saved",
    table: {
      heading: ["option", "saved", "of the cost", "at worst", "of its cost", "in the conversation"],
      rows: options.map(({ name, savedUsd, worst }) => [
        name,
        dollars(savedUsd, period.usd),
        share(savedUsd, period.usd),
        dollars(worst?.savedUsd ?? null, period.usd),
        percent(worst?.netSavedPct),
        shown(worst?.name ?? ""),
      ]),
    },
    note: "prune shortens fresh tool output. On top of that, keep-warm renews the cache during a pause, and sweep stubs old outputs once it has expired. long-cache is Claude Code's own one-hour cache, without Freshcut. Pings and the reading back of originals are charged.",
  };
}

function agentsSection({ optionsByAgent, periodByAgent }: ReplayReport): Section {
  return {
    title: "The best option for each agent",
    table: {
      heading: ["agent", "cost", "option", "saved", "of the cost"],
      rows: Object.entries(periodByAgent).map(([agent, { usd }]) => {
        const best = bestOf(optionsByAgent[agent] ?? []);
        const saving = best
          ? [best.name, dollars(best.savedUsd, usd), share(best.savedUsd, usd)]
          : ["-", "-", "-"];
        return [agent, dollars(usd, usd), ...saving];
      }),
    },
  };
}

/** What the conversations cost, and what each option would have saved. */
export function verdictSections(report: ReplayReport, brief: boolean): Section[] {
  if (report.period.usd === null) {
    const note = `No conversation names a model with known prices. Pass --price-as MODEL to get dollars and advice. Under a cache that never expires, pruning saves ${percent(report.total.netSavedPct)} of the bill.`;
    return [{ title: "The cost is unknown", note }];
  }
  const hasSeveralAgents = Object.keys(report.periodByAgent).length > 1;
  return [
    costSection(report.period),
    optionsSection(report, brief),
    ...(hasSeveralAgents ? [agentsSection(report)] : []),
  ];
}

function reasonFor(agent: string, { name, savedUsd }: OptionFigures, cost: number | null): string {
  return `${MEANINGS[name]} On ${agent}, that would have saved ${dollars(savedUsd, cost)} of ${dollars(cost, cost)} (${share(savedUsd, cost)}).`;
}

/** The verdict in one sentence, if an option would have saved anything. */
export function verdictSentence({ advice, optionsByAgent, periodByAgent }: ReplayReport): string | undefined {
  const best = advice && optionsByAgent[advice.agent]?.find(({ name }) => name === advice.option);
  if (!advice || !best) return undefined;
  const cost = periodByAgent[advice.agent]?.usd ?? null;
  return `The best option is ${best.name}, which would have saved ${share(best.savedUsd, cost)} of the cost on ${advice.agent}.`;
}

/** The best option, and the one command that starts it. */
export function adviceSections({ advice, period, optionsByAgent, periodByAgent }: ReplayReport): Section[] {
  if (period.usd === null) return [];
  const best = advice && optionsByAgent[advice.agent]?.find(({ name }) => name === advice.option);
  if (!advice || !best)
    return [{ title: "Advice", note: "No option would have saved anything. Change nothing." }];
  return [
    {
      title: `Advice: ${best.name}`,
      note: reasonFor(advice.agent, best, periodByAgent[advice.agent]?.usd ?? null),
    },
    { title: "Run this", figures: [{ label: "", value: advice.command }] },
  ];
}
