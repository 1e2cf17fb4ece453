"""Two model-written lists that guide the judging of senses."""

# Words to which school and university subjects give different meanings. Any other name gets the benefit of the doubt.
HOMONYMS = frozenset(
    """accommodation adaptation agent angle area argument array article attribute axis balance bank bar base basis bias
    bit block body bond branch bridge buffer bug capacity capital carrier cell chain channel character charge chord
    circuit class cloud cluster code coefficient colony column community competition complement complex composition
    compound concentration conductor cone consumer continuity convergence conversion core credit crust culture current
    cycle decay decomposition degree delta demand density deposit deposition depression derivative development
    differentiation diffusion dimension discharge displacement distribution diversity division domain element energy
    environment equilibrium equity event exchange expansion expression extension face factor family fault feature
    feedback field figure filament filter flow focus fold force form formula frame frequency front function gain
    generation grade gradient graph group growth harvest horizon host identity image index indicator induction inflation
    inheritance integration integrity intercept interest interval inversion kernel key kingdom label law layer lead leaf
    lens level limit line link load loop loss mantle map margin mass matrix matter mean measure medium memory meter
    method mode model mole moment motion movement net network neutral node noise norm normal note nucleus object
    operation operator orbit order organ origin parameter period phase pitch place plane plant plasma plate plot point
    pole policy population port position potential power precipitation pressure process producer product projection
    promoter promotion proof property pupil radical range rank ray reaction record reduction reflection register
    regression relation relief replication reservoir resilience resistance resolution return revolution ring risk root
    rotation sample scale secretion segment selection sentence sequence series set share shell sign signal sink skimming
    solution source space species spectrum spring stack stage state stem stigma stock strain stream stress string
    structure style subject substitution substrate table target tension term theme thread tissue tone transcription
    transformation translation translocation tree trial trust union unit validation value variable variance variation
    vector virus voice volume wave web weight window work yield
    分子 质量 元素 周期 核 根 解 底 基 键 功 势 场 群 环 域 层 类 项 面 相 体 组织 单位 单元 表达 翻译 转化 分解 分化
    还原 置换 中和 反射 折射 循环 平衡 生产者 消费者 产品 模型 模式 结构 系统 参数 变量 对象 属性 继承 病毒 载体 网络
    频率 指数 系数 极限 积分 函数 样本 目标 策略 环境 状态 特征 偏差 回归 价值 资本 运动 革命 主体 形式 命题 张力
    通道 梯度 标签 风险 容量 效率 功率 分布 事件 因子 因素 中心 边际 扩散 迁移 同化 寄生""".split()  # noqa: SIM905
)

# Words that definitions and slides share whatever their subject.
COMMONPLACE = frozenset(
    """amount answer based basic called chapter common consist contain course credit define defined definition describe
    different discuss example exercise explain figure find first following form found four general get give given hold
    homework important include including introduction key kind known large larger largest learn learning lecture lesson
    made main make making mean new number objective overview part point process question ref refer result review second
    section see set show shown simple single slide small smaller smallest something student summary take term thing
    three time two type unit use used using way week word
    一般 不同 两个 主要 介绍 例子 作业 内容 包含 包括 单位 叫做 叫作 基本 复习 学习 定义 小结 就是 总结 情况 所示
    方式 方法 最小 本节 本章 概念 目标 知识 称为 练习 组成 表示 过程 部分 重点 重要 问题""".split()  # noqa: SIM905
)
