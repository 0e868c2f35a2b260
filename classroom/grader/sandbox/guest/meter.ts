/** The steps that were added to a test's budget. The host reads this even while a call runs. */
export const meter = { earned: 0 };
