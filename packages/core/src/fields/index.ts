// The field table and the model's constants. Nothing here imports zod, so a web page can bundle it.
export { ACTIONS } from "../model/change.js";
export {
  CLEARABLE_FIELDS,
  type ClearableField,
  EDITABLE_FIELDS,
  type EditableField,
  FIELD_TABLE,
  FIELDS,
  type Field,
  type FieldSpec,
  type FieldWith,
  fieldNamed,
  isList,
  type PartSpec,
  snakeCase,
  specOf,
  type ValueSpec,
  type WireName,
} from "../model/field-table.js";
export { sameValue } from "../model/field-values.js";
export { API_VERSION, LIMITS } from "../model/limits.js";
export { matchesName, sessionName } from "../model/names.js";
export { PRIORITIES, STANDINGS, STATUSES } from "../model/task.js";
export { formatTaskId, parseTaskId } from "../model/task-id.js";
