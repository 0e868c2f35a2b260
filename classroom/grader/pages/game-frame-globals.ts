// Import this before p5, which would otherwise reach for two things that the frame forbids.

// In strict mode, p5 makes this global with eval.
Object.assign(window, { regeneratorRuntime: undefined });

// A page's policy has no say over peer connections.
for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
  Reflect.deleteProperty(window, name);
}

// p5 also listens to the motion sensors, which no game can read.
const listen = window.addEventListener.bind(window);
window.addEventListener = (...values: Parameters<typeof listen>) => {
  if (!values[0].startsWith('device')) listen(...values);
};
