// Loading libsvm-js hooks uncaught errors and would end the test runner with them, hence this child.
const SVM = require("libsvm-js/asm");

const { points, labels } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const svm = new SVM({
  type: SVM.SVM_TYPES.C_SVC,
  kernel: SVM.KERNEL_TYPES.LINEAR,
  cost: 1e6,
  tolerance: 1e-7,
  quiet: true,
});
svm.train(points, labels);
console.log(JSON.stringify(svm.serializeModel()));
