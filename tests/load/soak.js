// The usual rate without a pause. Watch the replicas' memory while it runs.

import { plan } from './lib/school.js';

export { takeTurn as default } from './lib/school.js';

export const options = plan({ seconds: 600, startAt: 1, shape: [[1, 1]] });
