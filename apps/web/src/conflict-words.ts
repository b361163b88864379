export const CONFLICT_EXPLANATION =
  "Both say that they are the same statement of the same order, but they differ, so either could be the true one. " +
  "An order that has really changed needs a later update time or version. If the file is wrong, mend it and upload it again.";

/** What a row that contradicts an earlier one does to its file. */
export const POLICY_WORDS = {
  "reject-batch": "Stops the whole file",
  "quarantine-row": "Goes to quarantine",
};
