// Node 20 lacks this, and without it no test could notice a column being used after `release`.
ArrayBuffer.prototype.transfer ??= function () {
  return structuredClone(this, { transfer: [this] });
};
