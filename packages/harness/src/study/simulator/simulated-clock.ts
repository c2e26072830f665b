import type { StudyClock } from "../study-clock.ts";

interface Timer {
  at: number;
  run(): unknown;
}

/** Time that passes only in `tick` and in `wait`, which runs each timer that falls due, in order, and lets it finish. */
export function simulatedClock(): StudyClock & { tick(ms: number): void } {
  let now = Date.now();
  const timers = new Set<Timer>();
  const firstDue = (until: number): Timer | undefined =>
    [...timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at)[0];
  return {
    now: () => now,
    tick(ms) {
      now += ms;
    },
    after(ms, run) {
      const timer = { at: now + Math.max(0, ms), run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async wait(ms) {
      const until = now + ms;
      for (let timer = firstDue(until); timer; timer = firstDue(until)) {
        timers.delete(timer);
        now = Math.max(now, timer.at);
        await timer.run();
      }
      now = Math.max(now, until);
    },
  };
}
