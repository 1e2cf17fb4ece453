# Model-written, as is everything in this folder, and model-translated into Chinese. The companies and people are fictional.
credit:
  en: The campaigns and cases are model-written, and their Chinese is model-translated. Their companies and people are fictional.
  zh-hans: 战役和案例由模型撰写，中文由模型翻译。其中的公司和人物均为虚构。
names:
  mentor: {en: Ingrid, zh-hans: 英格丽德}
  cofounder: {en: Teo, zh-hans: 特奥}
  engineer: {en: Mei, zh-hans: 小梅}
  seller: {en: Kofi, zh-hans: 科菲}
  accountant: {en: Dalia, zh-hans: 达莉娅}
  investor: {en: Noor, zh-hans: 努尔}
  banker: {en: Mr Lindqvist, zh-hans: 林德奎斯特先生}
  customer: {en: Rafael, zh-hans: 拉斐尔}
  supplier: {en: Anjali, zh-hans: 安贾莉}
  lawyer: {en: Samuel, zh-hans: 塞缪尔}
  journalist: {en: Hana, zh-hans: 哈娜}
  rival: {en: Viktor, zh-hans: 维克托}
headlines:
  - {trend: investors_up, text: {en: Three new funds are hunting for young companies., zh-hans: 三只新基金正在四处物色年轻公司。}}
  - {trend: investors_up, text: {en: A local founder's sale has every angel writing cheques., zh-hans: 本地一位创始人卖掉了公司，天使投资人纷纷掏出支票簿。}}
  - {trend: investors_down, text: {en: "A famous startup collapses, and investors stop returning calls.", zh-hans: 一家明星创业公司倒闭，投资人不再回电话。}}
  - {trend: investors_down, text: {en: "Interest rates rise, and funds sit on their money.", zh-hans: 利率上升，各家基金捂紧了钱袋。}}
  - {trend: quiet, text: {en: "{cofounder} has repaired the coffee machine, at the third attempt.", zh-hans: "{cofounder}修到第三次，终于修好了咖啡机。"}}
  - {trend: quiet, text: {en: "{rival} of {giant} tells a conference that he has never heard of {company}.", zh-hans: "{giant} 的{rival}在大会上说，他从没听说过 {company}。"}}
  - {trend: quiet, text: {en: The office plant has outlived two business plans., zh-hans: 办公室的绿植已经熬走了两份商业计划书。}}
  - {trend: quiet, text: {en: "{mentor} sends a postcard. It says: talk to a customer today.", zh-hans: "{mentor}寄来一张明信片，上面写着：今天找一位客户聊聊。"}}
