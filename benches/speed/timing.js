/** The best of as many runs as fit in `budget` seconds, and at least one. */
export async function bestSeconds(action, budget = 1) {
  const times = [];
  do {
    const start = performance.now();
    await action();
    times.push((performance.now() - start) / 1000);
  } while (times.reduce((sum, time) => sum + time) < budget);
  return Math.min(...times);
}
