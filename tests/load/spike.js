// A tournament starts: ten times the usual rate within three seconds, a minute of that, and back.

import { plan } from './lib/school.js';

export { takeTurn as default } from './lib/school.js';

export const options = plan({
  seconds: 150,
  startAt: 1,
  shape: [[0.2, 1], [0.02, 10], [0.4, 10], [0.02, 1], [0.36, 1]],
});
