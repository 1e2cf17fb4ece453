# Model-written, as is everything in this folder. The companies and people are fictional.
names:
  mentor: Ingrid
  cofounder: Teo
  engineer: Mei
  seller: Kofi
  accountant: Dalia
  investor: Noor
  banker: Mr Lindqvist
  customer: Rafael
  supplier: Anjali
  lawyer: Samuel
  journalist: Hana
  rival: Viktor
headlines:
  - {trend: investors_up, text: "Three new funds are hunting for young companies."}
  - {trend: investors_up, text: "A local founder's sale has every angel writing cheques."}
  - {trend: investors_down, text: "A famous startup collapses, and investors stop returning calls."}
  - {trend: investors_down, text: "Interest rates rise, and funds sit on their money."}
  - {trend: quiet, text: "{cofounder} has repaired the coffee machine, at the third attempt."}
  - {trend: quiet, text: "{rival} of {giant} tells a conference that he has never heard of {company}."}
  - {trend: quiet, text: "The office plant has outlived two business plans."}
  - {trend: quiet, text: "{mentor} sends a postcard. It says: talk to a customer today."}
