// A school day in half an hour: a lesson, a break, a second lesson, and home.

import { plan } from './lib/school.js';

export { takeTurn as default } from './lib/school.js';

export const options = plan({
  seconds: 1800,
  startAt: 0,
  shape: [[0.05, 1], [0.4, 1], [0.03, 0.2], [0.04, 0.2], [0.03, 1], [0.4, 1], [0.05, 0]],
  thresholds: { games_finished: ['count>0'] },
});
