/** What a valid token allows. */
export interface Grant {
  /** The same for every request with this token; limits count by it. */
  key: string;
  name: string;
  owner: string;
  scope: "read" | "write" | "any-user";
  /** From an OAuth issuer, whose client can go back for a wider scope. */
  isOAuth?: boolean;
  /** For a response that stays open: false once the token is revoked or has expired. */
  isStillValid(): boolean;
}

/** Undefined for a token that is not this verifier's, or not valid. `explain` is told why, for the log. */
export type Verifier = (
  token: string,
  explain: (why: string) => void,
) => Grant | undefined | Promise<Grant | undefined>;

/** Whether the token is for this user's own list. One that may name any user is for nobody's. */
export const isListOf = (user: string, grant: Grant): boolean =>
  grant.scope !== "any-user" && grant.owner === user;
