export { realTarget, replaceFile } from "@taskloom/system";
