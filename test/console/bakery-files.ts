// The last days of a bakery's March, as its till, its card provider and its bank export them.
// Receipt 1004's total is unreadable, receipt 1005 was paid in cash and rung up as card, and the bank took 0.50 off the second payout.

export const TILL = `Receipt No,Date,Store,Total,VAT,Payment Method
1001,27/03/2026 08:10,Clifton,24.00,4.00,Card
1002,27/03/2026 12:41,Clifton,6.00,1.00,Cash
1003,28/03/2026 09:02,Clifton,36.00,6.00,Card
1004,28/03/2026 10:15,Clifton,#####,2.00,Cash
1005,30/03/2026 08:30,Clifton,18.00,3.00,Card
1006,30/03/2026 13:05,Clifton,48.00,8.00,Card
1007,31/03/2026 16:20,Clifton,30.00,5.00,Card
`;

export const Z_REPORTS = `Store,Date,Takings,Cash,Card
Clifton,27/03/2026,30.00,6.00,24.00
Clifton,28/03/2026,48.00,12.00,36.00
Clifton,30/03/2026,66.00,18.00,48.00
Clifton,31/03/2026,30.00,0.00,30.00
`;

export const CARDS = `Transaction ID,Date,Type,Amount,Fee,Payout ID,Payout Date
t1,27/03/2026,Sale,24.00,0.40,P-1,30/03/2026
t2,28/03/2026,Sale,36.00,0.60,P-1,30/03/2026
t3,30/03/2026,Sale,48.00,0.80,P-2,31/03/2026
t4,31/03/2026,Sale,30.00,0.50,P-3,01/04/2026
`;

export const BANK = `Date,Description,Paid out,Paid in,Balance
27 Mar 2026,FLOUR MILL,£140.00,,£860.00
30 Mar 2026,CARD SETTLEMENT,,£59.00,£919.00
31 Mar 2026,CARD SETTLEMENT,,£46.70,£965.70
01 Apr 2026,CARD SETTLEMENT,,£29.50,£995.20
15 Apr 2026,RENT,£600.00,,£395.20
`;
