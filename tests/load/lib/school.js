// What the scripts share. A virtual user is one connection of a site's backend, and looks after several boards.
// Calls start on schedule however slowly they are answered, so a slow server cannot hide by slowing the load.

import { randomSeed } from 'k6';
import { Counter, Rate } from 'k6/metrics';

import { Board } from './board.js';
import { overGrpc, overRest } from './calls.js';

function positive(name, otherwise) {
  const value = Number(__ENV[name] || otherwise);
  if (!(value > 0)) throw new Error(`${name} must be a number above zero`);
  return value;
}

const wires = {
  rest: { call: overRest, duration: 'http_req_duration' },
  grpc: { call: overGrpc, duration: 'grpc_req_duration' },
};
const protocols = (__ENV.PROTOCOLS || 'rest,grpc').split(',').map((name) => name.trim().toLowerCase());
if (!protocols.every((name) => name in wires)) throw new Error('PROTOCOLS must be rest, grpc or rest,grpc');

const pupils = positive('PUPILS', 3000);
const connections = Math.ceil(positive('CONNECTIONS', 100) / protocols.length);
const callsPerMinute = (60 * pupils) / positive('SECONDS_PER_MOVE', 10) / protocols.length;

const failedCalls = new Rate('failed_calls');
const counters = { ended: new Counter('games_finished'), slipped: new Counter('illegal_moves') };

/**
 * k6's options for a run of `seconds`, unless DURATION_SECONDS says otherwise. Each step of `shape` is a share of
 * the run, and the multiple of the pupils' usual rate to reach by its end.
 */
export function plan({ seconds, startAt, shape, thresholds = {} }) {
  const rate = (multiple) => Math.ceil(multiple * callsPerMinute);
  const stages = shape.map(([share, multiple]) => ({
    duration: `${Math.round(1000 * share * positive('DURATION_SECONDS', seconds))}ms`,
    target: rate(multiple),
  }));
  const options = {
    scenarios: {},
    thresholds: { failed_calls: ['rate==0'], illegal_moves: ['count>0'], ...thresholds },
    summaryTrendStats: ['med', 'p(99)', 'max'],
  };
  for (const protocol of protocols) {
    options.scenarios[protocol] = {
      executor: 'ramping-arrival-rate',
      env: { PROTOCOL: protocol },
      preAllocatedVUs: connections,
      timeUnit: '1m',
      startRate: rate(startAt),
      stages,
    };
    if (__ENV.P99_MS !== 'off') {
      options.thresholds[wires[protocol].duration] = [`p(99)<${positive('P99_MS', 50)}`];
      options.thresholds.dropped_iterations = ['count==0'];
    }
  }
  return options;
}

randomSeed(__VU);
const boards = Array.from({ length: Math.ceil(pupils / 2 / connections / protocols.length) }, () => new Board());
let hasComplained = false;

/** One call, at this connection's next board. */
export function takeTurn() {
  try {
    const event = boards[__ITER % boards.length].step(wires[__ENV.PROTOCOL].call);
    // Zeros count too: k6 passes the threshold of a metric that has no samples.
    for (const [name, counter] of Object.entries(counters)) counter.add(event === name ? 1 : 0);
    failedCalls.add(false);
  } catch (problem) {
    failedCalls.add(true);
    if (!hasComplained) console.error(`${problem}`);
    hasComplained = true;
  }
}
