// Logs the path of each of the program's chunks as it is compiled.
const vm = require("node:vm");

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    process.stderr.write(`loaded ${options.filename}\n`);
  }
};
