// One call over REST or gRPC. Both give `{ answer }`, `{ refusal }` as text that holds the reason, or `{ failure }`.

import http from 'k6/http';
import grpc from 'k6/net/grpc';

const restUrl = (__ENV.ARBITER_URL || 'http://127.0.0.1:8080').replace(/\/+$/, '');
const grpcUrl = (__ENV.ARBITER_GRPC_URL || restUrl).replace(/\/+$/, '');
const credentials = __ENV.ARBITER_API_KEY ? { authorization: `Bearer ${__ENV.ARBITER_API_KEY}` } : {};
const timeout = '10s';

const paths = { LegalMoves: '/v1/legal-moves', ApplyMove: '/v1/apply-move' };

// A 400 is how an illegal move is refused, so k6 is not to count it as a failed request.
http.setResponseCallback(http.expectedStatuses(200, 400));

export function overRest(method, request) {
  const headers = { 'content-type': 'application/json', ...credentials };
  const response = http.post(restUrl + paths[method], JSON.stringify(request), { headers, timeout });
  if (response.status === 200) return { answer: response.json() };
  if (response.status === 400) return { refusal: response.body };
  return { failure: response.status ? `HTTP ${response.status} ${response.body}` : response.error };
}

const client = new grpc.Client();
client.load(['../../proto'], 'arbiter/v1/rules.proto');
let isConnected = false;

function connect() {
  const [scheme, host] = grpcUrl.split('://');
  const plaintext = scheme === 'http';
  client.connect(/:\d+$/.test(host) ? host : `${host}:${plaintext ? 80 : 443}`, { plaintext, timeout });
  isConnected = true;
}

export function overGrpc(method, request) {
  if (!isConnected) connect();
  const response = client.invoke(`arbiter.v1.RulesService/${method}`, request, { metadata: credentials, timeout });
  if (response.status === grpc.StatusOK) return { answer: response.message };
  // k6 leaves `error` empty when a status has details of a type that it does not know, but it keeps the trailer.
  const details = response.trailers['grpc-status-details-bin']?.[0] ?? response.error.message;
  if (response.status === grpc.StatusInvalidArgument) return { refusal: details };
  return { failure: `gRPC ${response.status} ${details}` };
}
