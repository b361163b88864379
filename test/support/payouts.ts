// A provider with the columns Id, Day, Type, Amount, Fee, Payout and Paid, and a bank with Id, Day and Amount.

const CONSTANTS = "channel: { value: web }, status: { value: completed }, currency: { value: AUD }";

export const provider = (name: string, settings = "role: check\nsettles: card") => `name: ${name}
time_zone: UTC
fields: { order_id: Id, ordered_at: Day, amount: Amount, fee: Fee, type: Type, payout: Payout, payout_at: Paid, ${CONSTANTS} }
${settings}`;

export const bank = (name: string, against = "") => `name: ${name}
time_zone: UTC
fields: { order_id: Id, ordered_at: Day, amount: Amount, ${CONSTANTS} }
against: { by: payout, ${against} }`;
