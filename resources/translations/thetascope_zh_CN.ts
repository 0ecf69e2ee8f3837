<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Overfits</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>Converges in one step</source>
        <translation>一步收敛</translation>
    </message>
    <message>
        <source>Converges in {steps} steps</source>
        <translation>{steps} 步收敛</translation>
    </message>
    <message>
        <source>J is {excess} above its minimum; R² = {r2}.</source>
        <translation>J 比最小值高 {excess}；R² = {r2}。</translation>
    </message>
    <message>
        <source>J is {excess} above its minimum, and R² is {r2} where the exact fit has {exact}.</source>
        <translation>J 比最小值高 {excess}；R² 为 {r2}，而精确解为 {exact}。</translation>
    </message>
    <message>
        <source>Solved exactly, by coordinate descent</source>
        <translation>已用坐标下降精确求解</translation>
    </message>
    <message>
        <source>Solved by the normal equation</source>
        <translation>已用正规方程求解</translation>
    </message>
    <message>
        <source>Batch descent would take too long.</source>
        <translation>批量梯度下降耗时太久。</translation>
    </message>
    <message>
        <source>Batch descent would not arrive within {cap:,} steps.</source>
        <translation>批量梯度下降在 {cap:,} 步内无法收敛。</translation>
    </message>
    <message>
        <source>Watch descent anyway</source>
        <translation>仍要观看下降</translation>
    </message>
    <message>
        <source>α = {alpha} is above the limit of {limit}, so each step overshoots further.</source>
        <translation>α = {alpha} 超过了上限 {limit}，所以每一步都冲得更远。</translation>
    </message>
    <message>
        <source>α = {alpha} is too large for this method: the steps overshoot and J grows.</source>
        <translation>α = {alpha} 对此方法太大：每步都冲过头，J 不断增大。</translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Use a safe α</source>
        <translation>改用安全的 α</translation>
    </message>
    <message>
        <source>At its noise floor after {steps:,} steps</source>
        <translation>{steps:,} 步后停在噪声下限</translation>
    </message>
    <message>
        <source>Each batch pulls its own way, so θ hovers about the minimum.</source>
        <translation>每个批次各拉向一方，所以 θ 在最小值附近徘徊。</translation>
    </message>
    <message>
        <source>This rule&apos;s steps do not shrink with the gradient, so θ hovers.</source>
        <translation>此规则的步长不随梯度缩小，所以 θ 来回徘徊。</translation>
    </message>
    <message>
        <source>Decay α</source>
        <translation>衰减 α</translation>
    </message>
    <message>
        <source>Use every row in each step</source>
        <translation>每步使用所有行</translation>
    </message>
    <message>
        <source>Use plain descent</source>
        <translation>改用普通下降</translation>
    </message>
    <message>
        <source>Still on its way after {steps:,} steps</source>
        <translation>{steps:,} 步后仍未收敛</translation>
    </message>
    <message>
        <source>The threshold stopped the run: J changed little, but had not arrived.</source>
        <translation>阈值终止了运行：J 变化很小，但尚未到达最小值。</translation>
    </message>
    <message>
        <source>The step count ran out before the minimum.</source>
        <translation>还没到最小值，步数就用完了。</translation>
    </message>
    <message>
        <source>Stopped early at step {step:,}</source>
        <translation>在第 {step:,} 步过早停止</translation>
    </message>
    <message>
        <source>Run to the minimum</source>
        <translation>运行到最小值</translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation>缩放特征</translation>
    </message>
    <message>
        <source>α is needlessly small: {alpha} is safe.</source>
        <translation>α 不必这么小：{alpha} 也是安全的。</translation>
    </message>
    <message>
        <source>Raise α</source>
        <translation>增大 α</translation>
    </message>
    <message>
        <source>α decays too soon.</source>
        <translation>α 衰减得太早。</translation>
    </message>
    <message>
        <source>α is so near its limit that the zigzag hardly shrinks.</source>
        <translation>α 太接近上限，振荡几乎不减弱。</translation>
    </message>
    <message>
        <source>This method closes in slowly.</source>
        <translation>此方法逼近得很慢。</translation>
    </message>
    <message>
        <source>Run on with automatic α</source>
        <translation>用自动 α 继续</translation>
    </message>
    <message>
        <source>Use the normal equation</source>
        <translation>改用正规方程</translation>
    </message>
    <message>
        <source>“{name}” lies far from zero for its spread, so its θ and the intercept hold each other back.</source>
        <translation>相对于其波动，“{name}”离零太远，所以它的 θ 与截距互相牵制。</translation>
    </message>
    <message>
        <source>θ₀ is multiplied by 1, but “{name}” is about {size}. They differ {ratio}-fold in scale, so no one α suits both.</source>
        <translation>θ₀ 乘的是 1，而“{name}”约为 {size}。两者的尺度相差 {ratio} 倍，没有一个 α 能同时适合它们。</translation>
    </message>
    <message>
        <source>“{large}” and “{small}” differ {ratio}-fold in scale, so no one α suits both.</source>
        <translation>“{large}”与“{small}”尺度相差 {ratio} 倍，没有哪个 α 能兼顾两者。</translation>
    </message>
    <message>
        <source>The bowl is a long, narrow valley.</source>
        <translation>碗形曲面成了一条狭长的山谷。</translation>
    </message>
    <message>
        <source>“{a}” and “{b}” are nearly the same (r = {r}), which makes a long, flat valley.</source>
        <translation>“{a}”与“{b}”几乎相同（r = {r}），形成了又长又平的山谷。</translation>
    </message>
    <message>
        <source>“{a}” is nearly a mix of “{b}” and other terms: a long, flat valley.</source>
        <translation>“{a}”几乎是“{b}”与其他项的组合，形成了又长又平的山谷。</translation>
    </message>
    <message>
        <source>Choosing α</source>
        <translation>正在选择 α</translation>
    </message>
    <message>
        <source>Options for reading a file do not apply to a setup or a sample.</source>
        <translation>文件读取选项不适用于方案或示例。</translation>
    </message>
    <message>
        <source>Preparing the solver</source>
        <translation>正在准备求解器</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>正在下降</translation>
    </message>
    <message>
        <source>redundant: the terms before it already say the same</source>
        <translation>冗余：前面的项已包含相同信息</translation>
    </message>
    <message>
        <source>There are more terms than rows: {parameters:,} parameters cannot be found from {rows:,} training rows. Use fewer features, a lower degree or a penalty.</source>
        <translation>项数多于行数：{rows:,} 个训练行无法确定 {parameters:,} 个参数。请减少特征、降低多项式次数或加上惩罚。</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>Stochastic and mini-batch descent take at most {most:,} rows × terms. Batch descent and the normal equation have no such limit.</source>
        <translation>随机和小批量梯度下降的行数 × 项数最多为 {most:,}。批量梯度下降和正规方程没有此限制。</translation>
    </message>
    <message>
        <source>Arranging the rows</source>
        <translation>正在整理各行</translation>
    </message>
    <message>
        <source>Summarising the rows</source>
        <translation>正在汇总各行</translation>
    </message>
    <message>
        <source>With “{name}” the model has over {most:,} terms, which is the limit. Use fewer features or a lower degree.</source>
        <translation>加入“{name}”后，模型超过了 {most:,} 项的上限。请减少特征或降低次数。</translation>
    </message>
    <message>
        <source>The target must hold numbers, and “{name}” does not.</source>
        <translation>目标必须是数值，而“{name}”不是。</translation>
    </message>
    <message>
        <source>“{name}” cannot be both target and feature.</source>
        <translation>“{name}”不能既是目标又是特征。</translation>
    </message>
    <message>
        <source>The target must hold numbers, and “{name}” holds categories. Predicting a category is classification, which a line does badly.</source>
        <translation>目标必须是数值，而“{name}”是类别。预测类别属于分类问题，直线做不好。</translation>
    </message>
    <message>
        <source>{term} needs numbers, and “{name}” does not hold them.</source>
        <translation>{term} 需要数值，而“{name}”不是数值。</translation>
    </message>
    <message>
        <source>“{name}” cannot be both a number and a category in one model.</source>
        <translation>在同一个模型里，“{name}”不能既当数值又当类别。</translation>
    </message>
    <message>
        <source>A fit needs at least two rows, and has {count} to learn from.</source>
        <translation>拟合至少需要两行，而可用于学习的只有 {count} 行。</translation>
    </message>
    <message>
        <source>Hold out fewer rows.</source>
        <translation>请减少留出的行数。</translation>
    </message>
    <message>
        <source>Exclude fewer rows.</source>
        <translation>请少排除一些行。</translation>
    </message>
    <message>
        <source>“{name}” is empty in {missing:,} of {rows:,} rows.</source>
        <translation>“{name}”在 {rows:,} 行中有 {missing:,} 行为空。</translation>
    </message>
    <message>
        <source>{term} needs {requirement}, but “{name}” is {value} in row {row:,}. Rows like that: {count:,}. Exclude them, or use another transform.</source>
        <translation>{term} 需要{requirement}，但第 {row:,} 行的“{name}”是 {value}。这样的行共有 {count:,} 行。请排除它们，或换一种变换。</translation>
    </message>
    <message>
        <source>The target “{name}” is constant, so there is nothing to predict. Choose another target.</source>
        <translation>目标“{name}”是常数，无需预测。请另选目标。</translation>
    </message>
    <message>
        <source>“{name}” is empty in every training row.</source>
        <translation>“{name}”在所有训练行中都是空的。</translation>
    </message>
    <message>
        <source>A power is a whole number from 1 to {most}.</source>
        <translation>幂次必须是 1 到 {most} 的整数。</translation>
    </message>
    <message>
        <source>At degree {degree} the values of “{name}” must lie within ±{most:.0e} and span at least {least:.0e}. Change its unit or lower the degree.</source>
        <translation>次数为 {degree} 时，“{name}”的值必须在 ±{most:.0e} 以内，且跨度至少为 {least:.0e}。请更换单位或降低次数。</translation>
    </message>
    <message>
        <source>Two terms would both be called “{name}”. Rename or untick one.</source>
        <translation>有两项都会叫作“{name}”。请重命名或取消勾选其中一项。</translation>
    </message>
    <message>
        <source>There is no feature to predict from. Choose at least one.</source>
        <translation>没有可用于预测的特征。请至少选择一个。</translation>
    </message>
    <message>
        <source>Left out: {reasons}.</source>
        <translation>未使用：{reasons}。</translation>
    </message>
    <message>
        <source>“{name}” is written as CSV, so end it in .csv.</source>
        <translation>“{name}”将保存为 CSV，请以 .csv 结尾。</translation>
    </message>
    <message>
        <source>Thetascope model</source>
        <translation>Thetascope 模型</translation>
    </message>
    <message>
        <source>Python module</source>
        <translation>Python 模块</translation>
    </message>
    <message>
        <source>MATLAB or Octave function</source>
        <translation>MATLAB 或 Octave 函数</translation>
    </message>
    <message>
        <source>Workbook with live formulas</source>
        <translation>带公式的工作簿</translation>
    </message>
    <message>
        <source>Table of coefficients</source>
        <translation>系数表</translation>
    </message>
    <message>
        <source>The suffix picks the export, and “{name}” must end in one of {suffixes}.</source>
        <translation>导出格式由后缀决定，“{name}”必须以 {suffixes} 之一结尾。</translation>
    </message>
    <message>
        <source>Writing the history</source>
        <translation>正在写入历史记录</translation>
    </message>
    <message>
        <source>MATLAB and Octave call a function by its file&apos;s name, and cannot call “{name}”. Use a name such as “{example}.m”.</source>
        <translation>MATLAB 和 Octave 按文件名调用函数，无法调用“{name}”。请改用“{example}.m”这样的名称。</translation>
    </message>
    <message>
        <source>Condition number {number}.</source>
        <translation>条件数 {number}。</translation>
    </message>
    <message>
        <source>No exact limit: the zones are a guide.</source>
        <translation>没有精确上限：分区仅供参考。</translation>
    </message>
    <message>
        <source>Limit {limit}.</source>
        <translation>上限 {limit}。</translation>
    </message>
    <message>
        <source>Diverges.</source>
        <translation>发散。</translation>
    </message>
    <message>
        <source>Never arrives.</source>
        <translation>无法收敛。</translation>
    </message>
    <message>
        <source>Zigzags for {steps} steps.</source>
        <translation>振荡 {steps} 步。</translation>
    </message>
    <message>
        <source>Needs {steps} steps.</source>
        <translation>需要 {steps} 步。</translation>
    </message>
    <message>
        <source>Best α {best}.</source>
        <translation>最佳 α {best}。</translation>
    </message>
    <message>
        <source>the first {count} θ</source>
        <translation>前 {count} 个 θ</translation>
    </message>
    <message>
        <source>{cost}, in the target&apos;s units</source>
        <translation>{cost}（按目标的单位）</translation>
    </message>
    <message>
        <source>{target}, others held at their means</source>
        <translation>{target}（其他特征取均值）</translation>
    </message>
    <message>
        <source>actual {target}</source>
        <translation>{target} 实际值</translation>
    </message>
    <message>
        <source>predicted {target}</source>
        <translation>{target} 预测值</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>flattest direction</source>
        <translation>最平方向</translation>
    </message>
    <message>
        <source>steepest direction</source>
        <translation>最陡方向</translation>
    </message>
    <message>
        <source>{symbol} ({name}, scaled)</source>
        <translation>{symbol}（{name}，已缩放）</translation>
    </message>
    <message>
        <source>a sample of the {rows:,} rows</source>
        <translation>从 {rows:,} 行中抽样</translation>
    </message>
    <message>
        <source>Finding influential rows</source>
        <translation>正在查找强影响点</translation>
    </message>
    <message>
        <source>Epoch {epoch:,}, batch {batch:,} of {batches:,}.</source>
        <translation>第 {epoch:,} 轮，第 {batch:,} 批（共 {batches:,} 批）。</translation>
    </message>
    <message>
        <source>The step goes too far: it lands higher than it began.</source>
        <translation>这一步走得太远：落点比起点还高。</translation>
    </message>
    <message>
        <source>{symbol} overshoots the valley floor, and will turn back.</source>
        <translation>{symbol} 冲过了谷底，将会折返。</translation>
    </message>
    <message>
        <source>“{path}” is damaged, or is not a {title}: {fault}.</source>
        <translation>“{path}”已损坏，或不是 {title}：{fault}。</translation>
    </message>
    <message>
        <source>“{path}” cannot be read: {reason}.</source>
        <translation>无法读取“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>its JSON is invalid ({why})</source>
        <translation>其 JSON 无效（{why}）</translation>
    </message>
    <message>
        <source>its “format” is not “{name}”</source>
        <translation>其“format”不是“{name}”</translation>
    </message>
    <message>
        <source>it has no valid “version”</source>
        <translation>缺少有效的“version”</translation>
    </message>
    <message>
        <source>“{path}” was saved by a newer Thetascope, in version {version} of the format. Update Thetascope to open it.</source>
        <translation>“{path}”由更新的 Thetascope 保存，格式版本为 {version}。请更新 Thetascope 后再打开。</translation>
    </message>
    <message>
        <source>it does not have the parts of version {version}</source>
        <translation>它缺少版本 {version} 应有的部分</translation>
    </message>
    <message>
        <source>This run diverged, so it gives no model. Lower α, or take the exact fit.</source>
        <translation>本次运行已发散，得不到模型。请减小 α，或使用精确解。</translation>
    </message>
    <message>
        <source>“{part}” does not agree with the rest</source>
        <translation>“{part}”与其余部分不一致</translation>
    </message>
    <message>
        <source>{rule} has no sound proximal form, so it cannot take an L1 penalty. Use one of: {others}.</source>
        <translation>{rule} 没有可靠的近端形式，不能用于 L1 惩罚。请改用：{others}。</translation>
    </message>
    <message>
        <source>The start needs {size} values, one for each θ, and has {given}.</source>
        <translation>起点需要 {size} 个值（每个 θ 一个），现有 {given} 个。</translation>
    </message>
    <message>
        <source>“{name}” is too large to predict from.</source>
        <translation>“{name}”太大，无法用于预测。</translation>
    </message>
    <message>
        <source>In training, {term} was always {sum}. This row breaks that, so the prediction is a guess.</source>
        <translation>在训练数据中，{term} 总是等于 {sum}。这一行不满足该关系，所以预测值并不可靠。</translation>
    </message>
    <message>
        <source>It was filled with {value}.</source>
        <translation>已用 {value} 填补。</translation>
    </message>
    <message>
        <source>Missing, and filled with a level of its own: {names}.</source>
        <translation>以下各列缺失，已当作单独的一类：{names}。</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>Writing the rows</source>
        <translation>正在写入各行</translation>
    </message>
    <message>
        <source>“{file}” has no column {absent}, which the model needs. Its columns are {names}.</source>
        <translation>“{file}”缺少模型所需的列 {absent}。它的列有 {names}。</translation>
    </message>
    <message>
        <source>Without names to match, columns go by position, and “{file}” has {count}. Give the model&apos;s inputs alone ({inputs}), or the {width} columns of its training table, with or without the target.</source>
        <translation>没有列名可匹配时按位置对应，而“{file}”有 {count} 列。请只提供模型的输入（{inputs}），或提供训练表的 {width} 列（目标列可有可无）。</translation>
    </message>
    <message>
        <source>“{name}” is missing.</source>
        <translation>“{name}”缺失。</translation>
    </message>
    <message>
        <source>“{name}” has the unseen category “{text}”.</source>
        <translation>“{name}”含有未见过的类别“{text}”。</translation>
    </message>
    <message>
        <source>“{name}”: {explanation}</source>
        <translation>“{name}”：{explanation}</translation>
    </message>
    <message>
        <source>“{name}” is not a date: “{text}”.</source>
        <translation>“{name}”不是日期：“{text}”。</translation>
    </message>
    <message>
        <source>“{name}” is not a number like the rest: “{text}”.</source>
        <translation>“{name}”不是与其余一致的数值：“{text}”。</translation>
    </message>
    <message>
        <source>Extrapolation: “{name}” is outside its training range, {low} to {high}.</source>
        <translation>外推：“{name}”超出了训练范围（{low} 至 {high}）。</translation>
    </message>
    <message>
        <source>The α ladder</source>
        <translation>α 阶梯</translation>
    </message>
    <message>
        <source>Batch, mini-batch and stochastic</source>
        <translation>批量、小批量与随机</translation>
    </message>
    <message>
        <source>The update rules</source>
        <translation>各种更新规则</translation>
    </message>
    <message>
        <source>Scaled against unscaled</source>
        <translation>缩放与不缩放</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Unscaled</source>
        <translation>未缩放</translation>
    </message>
    <message>
        <source>target scaled</source>
        <translation>目标已缩放</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>{degree} 次</translation>
    </message>
    <message>
        <source>decay {decay}</source>
        <translation>衰减 {decay}</translation>
    </message>
    <message>
        <source>no intercept</source>
        <translation>无截距</translation>
    </message>
    <message>
        <source>{percent}% held out</source>
        <translation>留出 {percent}%</translation>
    </message>
    <message>
        <source>target unscaled</source>
        <translation>目标未缩放</translation>
    </message>
    <message>
        <source>constant α</source>
        <translation>固定 α</translation>
    </message>
    <message>
        <source>gaps filled</source>
        <translation>已填补缺失值</translation>
    </message>
    <message>
        <source>incomplete rows dropped</source>
        <translation>已丢弃不完整的行</translation>
    </message>
    <message>
        <source>every row</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>without row {rows}</source>
        <translation>不含第 {rows} 行</translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>random start</source>
        <translation>随机起点</translation>
    </message>
    <message>
        <source>from ({theta})</source>
        <translation>起点 ({theta})</translation>
    </message>
    <message>
        <source>A second table starts on line {line}. Choose one of them with --range.</source>
        <translation>第 {line} 行起是另一张表。请用 --range 选择其中一张。</translation>
    </message>
    <message>
        <source>Line {line} has {cells} cells, but the table has {width} columns. Put quotes around values that contain the separator, write NA for missing ones, or set --separator.</source>
        <translation>第 {line} 行有 {cells} 个单元格，但表格有 {width} 列。请给含分隔符的值加上引号，用 NA 表示缺失值，或设置 --separator。</translation>
    </message>
    <message>
        <source>In “{name}”, other spellings were joined to the usual one: {changes}.</source>
        <translation>“{name}”中的其他写法已并入常用写法：{changes}。</translation>
    </message>
    <message>
        <source>Working out the columns&apos; types</source>
        <translation>正在判断各列的类型</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are {known}.</source>
        <translation>没有“{name}”这一列。现有的列为 {known}。</translation>
    </message>
    <message>
        <source>In “{name}”, a ditto mark was read as the cell above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, {code} was taken as a code for a missing value: line {lines}. To keep it, set the missing code to “none”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in “{name}” were read as dates.</source>
        <translation>“{name}”中的数字已按日期读取。</translation>
    </message>
    <message>
        <source>In “{name}”, the day or the month may come first.</source>
        <translation>“{name}”中可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
        <source>In “{name}”, cells that are not dates count as missing: {texts} on line {lines}.</source>
        <translation>“{name}”中不是日期的单元格按缺失处理：第 {lines} 行的 {texts}。</translation>
    </message>
    <message>
        <source>In “{name}”, “{text}” on line {line} could be {first} or {second}. Give --date-order dmy for the first, or --date-order mdy for the second.</source>
        <translation>“{name}”第 {line} 行的“{text}”可能是 {first}，也可能是 {second}。前者请用 --date-order dmy，后者请用 --date-order mdy。</translation>
    </message>
    <message>
        <source>Day first: “{text}” is {date}</source>
        <translation>日在前：“{text}”是 {date}</translation>
    </message>
    <message>
        <source>Month first: “{text}” is {date}</source>
        <translation>月在前：“{text}”是 {date}</translation>
    </message>
    <message>
        <source>“{name}” is text and has no sheets.</source>
        <translation>“{name}”是文本文件，没有工作表。</translation>
    </message>
    <message>
        <source>The encoding was guessed to be {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line has over {limit:,} characters.</source>
        <translation>有一行超过了 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>“{name}” is not text in the encoding {encoding}. Name the right one with --encoding.</source>
        <translation>“{name}”不是 {encoding} 编码的文本。请用 --encoding 指定正确的编码。</translation>
    </message>
    <message>
        <source>“{name}” is neither text nor an xlsx, xls or ods workbook.</source>
        <translation>“{name}”既不是文本，也不是 xlsx、xls 或 ods 工作簿。</translation>
    </message>
    <message>
        <source>“{name}” holds a web page, XML, JSON or PDF. Save its table as CSV or xlsx.</source>
        <translation>“{name}”的内容是网页、XML、JSON 或 PDF。请将其中的表格另存为 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>“{path}” is a folder. Choose a file.</source>
        <translation>“{path}”是文件夹。请选择文件。</translation>
    </message>
    <message>
        <source>There is no file “{path}”.</source>
        <translation>文件“{path}”不存在。</translation>
    </message>
    <message>
        <source>“{path}” is a pipe or a device. Save it as a file.</source>
        <translation>“{path}”是管道或设备。请先保存为文件。</translation>
    </message>
    <message>
        <source>“{name}” is empty.</source>
        <translation>“{name}”是空的。</translation>
    </message>
    <message>
        <source>“{name}” could not be read: {reason}.</source>
        <translation>未能读取“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>There is not enough memory to open “{name}”.</source>
        <translation>内存不足，无法打开“{name}”。</translation>
    </message>
    <message>
        <source>Reading the rows</source>
        <translation>正在读取各行</translation>
    </message>
    <message>
        <source>“{name}” has no rows of data.</source>
        <translation>“{name}”没有数据行。</translation>
    </message>
    <message>
        <source>Line {line} is empty, so it is no header.</source>
        <translation>第 {line} 行为空，不能作为表头。</translation>
    </message>
    <message>
        <source>The header is one name short, so the first column names the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was read as having no header, so its columns are col1, col2, ….</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names were taken from the comment on line {line}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers on line {line} were read as names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header on line {line} has {names} names, but the rows have {cells} cells. Put quotes around values that contain the separator, or set --separator or --header-row.</source>
        <translation>第 {line} 行的表头有 {names} 个列名，但数据行有 {cells} 个单元格。请给含分隔符的值加上引号，或设置 --separator 或 --header-row。</translation>
    </message>
    <message>
        <source>The table has {columns:,} columns, and the limit is {limit:,}.</source>
        <translation>表格有 {columns:,} 列，上限为 {limit:,} 列。</translation>
    </message>
    <message>
        <source>The table spans about {rows:,} rows by {columns:,} columns, and the limit is {limit:,} cells. Save a part of it and open that.</source>
        <translation>表格约有 {rows:,} 行、{columns:,} 列，上限为 {limit:,} 个单元格。请另存其中一部分再打开。</translation>
    </message>
    <message>
        <source>“{name}” has both decimal points and decimal commas.</source>
        <translation>“{name}”中小数点和小数逗号混用。</translation>
    </message>
    <message>
        <source>“{name}” is in percent, so 50% was read as 0.5.</source>
        <translation>“{name}”是百分数，所以 50% 读作 0.5。</translation>
    </message>
    <message>
        <source>“{name}” was read without its unit {unit}.</source>
        <translation>读取“{name}”时去掉了单位 {unit}。</translation>
    </message>
    <message>
        <source>In “{name}”, cells that are not numbers like the rest count as missing: {texts} on line {lines}.</source>
        <translation>“{name}”中与其余数值不一致的单元格按缺失处理：第 {lines} 行的 {texts}。</translation>
    </message>
    <message>
        <source>In “{name}”, “{text}” on line {line} could be {point} or {comma}. Give the decimal mark: --decimal . for the first, or --decimal , for the second.</source>
        <translation>“{name}”第 {line} 行的“{text}”可能是 {point}，也可能是 {comma}。请指定小数符号：前者用 --decimal . ，后者用 --decimal , 。</translation>
    </message>
    <message>
        <source>Decimal point: “{text}” is {value}</source>
        <translation>小数点：“{text}”是 {value}</translation>
    </message>
    <message>
        <source>Decimal comma: “{text}” is {value}</source>
        <translation>小数逗号：“{text}”是 {value}</translation>
    </message>
    <message>
        <source>In “{name}”, {text} has a thousands mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” was read as {unit}, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header row is counted from 1, and 0 means there is none.</source>
        <translation>表头行从 1 数起，0 表示没有表头。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小数符号必须是点或逗号。</translation>
    </message>
    <message>
        <source>The date order must be dmy or mdy.</source>
        <translation>日期顺序必须是 dmy 或 mdy。</translation>
    </message>
    <message>
        <source>A column&apos;s type must be number, category or date.</source>
        <translation>列的类型必须是 number（数值）、category（类别）或 date（日期）。</translation>
    </message>
    <message>
        <source>“{given}” is no separator. Give one character, “tab” or “space”.</source>
        <translation>“{given}”不是分隔符。请输入单个字符、“tab”或“space”。</translation>
    </message>
    <message>
        <source>There is no encoding “{name}”. Usual ones are utf-8, cp1252 and gbk.</source>
        <translation>没有“{name}”这种编码。常用的有 utf-8、cp1252 和 gbk。</translation>
    </message>
    <message>
        <source>“{text}” is no cell range. Give the top left and bottom right cells, as in A1:N419.</source>
        <translation>“{text}”不是单元格区域。请给出左上角和右下角的单元格，如 A1:N419。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空列</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常数</translation>
    </message>
    <message>
        <source>row counter</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>自由文本</translation>
    </message>
    <message>
        <source>date: tick to use elapsed days</source>
        <translation>日期：勾选则按经过天数计</translation>
    </message>
    <message>
        <source>mostly empty</source>
        <translation>大多为空</translation>
    </message>
    <message>
        <source>Stray quotation marks enclose lines {a} to {b}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark that is never closed.</source>
        <translation>第 {line} 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>“{text}” could mean {whole} or {decimal}. Type one of those.</source>
        <translation>“{text}”可能是 {whole}，也可能是 {decimal}。请输入其中之一。</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” has {a}, but the data has {b}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数值。</translation>
    </message>
    <message>
        <source>“{text}” is not a clear date. Type it as 2024-01-31.</source>
        <translation>“{text}”不是明确的日期。请按 2024-01-31 的格式输入。</translation>
    </message>
    <message>
        <source>Choosing the features</source>
        <translation>正在选择特征</translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation>正在打开文件</translation>
    </message>
    <message>
        <source>Of {n} sheets, “{sheet}” was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet “{name}” has a date or time that is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is protected by a password. Save a copy without one.</source>
        <translation>“{name}”受密码保护。请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are {known}.</source>
        <translation>没有工作表“{name}”。现有的工作表为 {known}。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, too large, or not an xlsx, xls or ods workbook.</source>
        <translation>“{name}”已损坏、过大，或不是 xlsx、xls 或 ods 工作簿。</translation>
    </message>
    <message>
        <source>“{name}” unpacks to {size:,} MB, and the limit is {limit:,} MB. Save the table as CSV.</source>
        <translation>“{name}”解压后有 {size:,} MB，上限为 {limit:,} MB。请将表格另存为 CSV。</translation>
    </message>
    <message>
        <source>Hidden rows were read too: row {rows}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas with no stored value count as missing: {cells}. Open the workbook in a spreadsheet and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>at its noise floor</source>
        <translation>停在噪声下限</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>过早停止</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在回放</translation>
    </message>
    <message>
        <source>The sample “{title}” has no “{name}” to vary.</source>
        <translation>示例“{title}”没有可调整的“{name}”。</translation>
    </message>
    <message>
        <source>Seven houses</source>
        <translation>七套房子</translation>
    </message>
    <message>
        <source>Area in square feet and price in US dollars.</source>
        <translation>面积单位为平方英尺，价格单位为美元。</translation>
    </message>
    <message>
        <source>Generated: y = 4 + 3x</source>
        <translation>生成数据：y = 4 + 3x</translation>
    </message>
    <message>
        <source>Generated from y = 4 + 3x, with noise.</source>
        <translation>由 y = 4 + 3x 加噪声生成。</translation>
    </message>
    <message>
        <source>Generated: three features</source>
        <translation>生成数据：三个特征</translation>
    </message>
    <message>
        <source>Generated from y = 4 + 3x₁ + 4x₂ + 5x₃, with noise.</source>
        <translation>由 y = 4 + 3x₁ + 4x₂ + 5x₃ 加噪声生成。</translation>
    </message>
    <message>
        <source>Generated: area and bedrooms</source>
        <translation>生成数据：面积与卧室数</translation>
    </message>
    <message>
        <source>Generated from price = 50 + 1.5 × area (m²) + 30 × bedrooms, with noise.</source>
        <translation>由 price = 50 + 1.5 × area (m²) + 30 × bedrooms 加噪声生成。</translation>
    </message>
    <message>
        <source>Generated: a noisy wave</source>
        <translation>生成数据：带噪声的波形</translation>
    </message>
    <message>
        <source>Generated from y = sin x, with noise.</source>
        <translation>由 y = sin x 加噪声生成。</translation>
    </message>
    <message>
        <source>Anscombe&apos;s four sets</source>
        <translation>安斯库姆四重奏</translation>
    </message>
    <message>
        <source>F. J. Anscombe, 1973. Four sets of points with the same line and the same R².</source>
        <translation>F. J. Anscombe，1973。四组点，直线相同，R² 也相同。</translation>
    </message>
    <message>
        <source>Boston housing</source>
        <translation>波士顿房价</translation>
    </message>
    <message>
        <source>Harrison and Rubinfeld, 1978. MEDV is the median home value in $1,000s.</source>
        <translation>Harrison 与 Rubinfeld，1978 年。MEDV 是房价中位数，单位为 1,000 美元。</translation>
    </message>
    <message>
        <source>derived from race, on a discriminatory premise</source>
        <translation>由种族数据得出，其前提带有歧视性</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>文件夹“{folder}”不存在。</translation>
    </message>
    <message>
        <source>“{path}” is an input, and is not overwritten. Choose another name.</source>
        <translation>“{path}”是输入文件，不会被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>“{path}” is a folder. Give the name of a file.</source>
        <translation>“{path}”是文件夹。请给出文件名。</translation>
    </message>
    <message>
        <source>“{path}” cannot be replaced. If it is open in Excel or another program, close it there and try again.</source>
        <translation>无法替换“{path}”。如果它已在 Excel 或其他程序中打开，请先关闭，然后重试。</translation>
    </message>
    <message>
        <source>“{path}” cannot be written: {reason}.</source>
        <translation>无法写入“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Divide by max</source>
        <translation>除以最大值</translation>
    </message>
    <message>
        <source>Min–max</source>
        <translation>最小–最大归一化</translation>
    </message>
    <message>
        <source>Mean and max</source>
        <translation>均值与最大值</translation>
    </message>
    <message>
        <source>Mean and range</source>
        <translation>均值归一化</translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Z-score, sample SD</source>
        <translation>标准化（样本标准差）</translation>
    </message>
    <message>
        <source>“{name}” has no column of numbers to predict.</source>
        <translation>“{name}”没有可供预测的数值列。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Mini-batch</source>
        <translation>小批量</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Normal equation</source>
        <translation>正规方程</translation>
    </message>
    <message>
        <source>The scaling</source>
        <translation>缩放方式</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>The update rule</source>
        <translation>更新规则</translation>
    </message>
    <message>
        <source>The rule for missing values</source>
        <translation>缺失值的处理方式</translation>
    </message>
    <message>
        <source>The degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The learning rate α</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>The decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>The threshold on |ΔJ|</source>
        <translation>|ΔJ| 的阈值</translation>
    </message>
    <message>
        <source>The batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The number of epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The L1 penalty</source>
        <translation>L1 惩罚</translation>
    </message>
    <message>
        <source>The L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The hold-out share</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>Each starting θ</source>
        <translation>每个 θ 的初始值</translation>
    </message>
    <message>
        <source>Here the degree and the penalties must be numbers, and not “cv”.</source>
        <translation>这里的多项式次数和惩罚必须是数字，不能是“cv”。</translation>
    </message>
    <message>
        <source>{what} must be one of {choices}, not “{value}”.</source>
        <translation>{what}必须是 {choices} 之一，而不是“{value}”。</translation>
    </message>
    <message>
        <source>{what} must be a number above 0, not {value}.</source>
        <translation>{what}必须是大于 0 的数，而不是 {value}。</translation>
    </message>
    <message>
        <source>{what} must be from {low:,} to {high:,}, not {value}.</source>
        <translation>{what}必须在 {low:,} 到 {high:,} 之间，而不是 {value}。</translation>
    </message>
    <message>
        <source>This is not the file that the setup was saved with.</source>
        <translation>这不是保存方案时所用的文件。</translation>
    </message>
    <message>
        <source>Its edits and exclusions were left out, as these may be other rows.</source>
        <translation>数据行可能已不同，因此未沿用方案中的修改和排除。</translation>
    </message>
    <message>
        <source>“other_data” holds at most {most} tables</source>
        <translation>“other_data”最多包含 {most} 个表格</translation>
    </message>
    <message>
        <source>its open page does not exist</source>
        <translation>它所打开的页面不存在</translation>
    </message>
    <message>
        <source>a pin or a page names data that “other_data” does not hold</source>
        <translation>某个固定的运行或页面指向“other_data”中没有的数据</translation>
    </message>
    <message>
        <source>at most {most} runs can be pinned</source>
        <translation>最多只能固定 {most} 次运行</translation>
    </message>
    <message>
        <source>a plane needs two different places in θ</source>
        <translation>平面需要 θ 的两个不同分量</translation>
    </message>
    <message>
        <source>a step cannot be below 0</source>
        <translation>步数不能小于 0</translation>
    </message>
    <message>
        <source>Thetascope setup</source>
        <translation>Thetascope 方案</translation>
    </message>
    <message>
        <source>Measuring the errors</source>
        <translation>正在计算误差</translation>
    </message>
    <message>
        <source>Say whether the day or the month comes first in “{name}” before editing it.</source>
        <translation>编辑“{name}”之前，请先指明日在前还是月在前。</translation>
    </message>
    <message>
        <source>“{name}” must hold text if it is a category, else numbers</source>
        <translation>“{name}”若是类别则必须为文本，否则必须为数值</translation>
    </message>
    <message>
        <source>“{name}” has a date outside the years 1 to 9999</source>
        <translation>“{name}”中有日期不在 1 至 9999 年之间</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>列必须有名称。</translation>
    </message>
    <message>
        <source>There is already a column “{name}”.</source>
        <translation>已有名为“{name}”的列。</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>有两列同名</translation>
    </message>
    <message>
        <source>edits can add from 0 to {most:,} cells</source>
        <translation>修改只能添加 0 至 {most:,} 个单元格</translation>
    </message>
    <message>
        <source>an edit names row {row}, which does not exist</source>
        <translation>某项修改指向不存在的第 {row} 行</translation>
    </message>
    <message>
        <source>“data” needs exactly one of “sample”, “table” and “path”</source>
        <translation>“data”必须恰好包含“sample”“table”“path”之一</translation>
    </message>
    <message>
        <source>there is no sample “{key}”</source>
        <translation>没有示例“{key}”</translation>
    </message>
    <message>
        <source>“path” must name a file on this computer</source>
        <translation>“path”必须指向本机上的文件</translation>
    </message>
    <message>
        <source>“{path}” has moved or changed since it was opened, and the rows as they were are too many to go inside the setup. Reload it and unpin the runs on its old rows, or save the table as a new CSV.</source>
        <translation>“{path}”在打开后已被移动或改动，而原来的数据太多，无法放进方案。请重新加载并取消固定基于旧数据的运行，或将表格另存为新的 CSV。</translation>
    </message>
    <message>
        <source>“{path}” has changed since the setup was saved.</source>
        <translation>方案保存后，“{path}”已有改动。</translation>
    </message>
    <message>
        <source>This setup&apos;s data, “{path}”, has moved. Put it in the setup&apos;s folder.</source>
        <translation>此方案的数据“{path}”已被移动。请把它放到方案所在的文件夹。</translation>
    </message>
    <message>
        <source>Checking the data file</source>
        <translation>正在检查数据文件</translation>
    </message>
    <message>
        <source>Saving the table</source>
        <translation>正在保存表格</translation>
    </message>
    <message>
        <source>a table needs columns of one length</source>
        <translation>表格各列的长度必须相同</translation>
    </message>
    <message>
        <source>In “{name}”, the day or the month may come first, and the setup does not say which. Open the data file itself and give its date order.</source>
        <translation>“{name}”中可能是日在前，也可能是月在前，而方案未指明。请直接打开数据文件并指定日期顺序。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation>AdaGrad</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this work (Esc).</source>
        <translation>停止当前任务（Esc）。</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>What your code printed</source>
        <translation>你的代码的输出</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The first wrong step</source>
        <translation>最先出错的一步</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>How does it get there?</source>
        <translation>它是怎样走到那里的？</translation>
    </message>
    <message>
        <source>What did I get, and how good is it?</source>
        <translation>得到了什么模型，它有多好？</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Why does my own code print something else?</source>
        <translation>为什么我自己的代码输出不一样？</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>还没有数据点</translation>
    </message>
    <message>
        <source>The verdict is hidden</source>
        <translation>结论已隐藏</translation>
    </message>
    <message>
        <source>What do you expect?</source>
        <translation>你觉得会怎样？</translation>
    </message>
    <message>
        <source>{steps:,} steps so far.</source>
        <translation>已走 {steps:,} 步。</translation>
    </message>
    <message>
        <source>Descending…</source>
        <translation>正在下降…</translation>
    </message>
    <message>
        <source>Cancelled at step {step:,}</source>
        <translation>已在第 {step:,} 步取消</translation>
    </message>
    <message>
        <source>This is not a finished fit.</source>
        <translation>拟合尚未完成。</translation>
    </message>
    <message>
        <source>In training it is {rmse}.</source>
        <translation>训练集上为 {rmse}。</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
    <message>
        <source>Held out but not scored, for a new level: {count:,}.</source>
        <translation>另有 {count:,} 个留出行含有新类别，未计入误差。</translation>
    </message>
    <message>
        <source>Agrees with the exact solution.</source>
        <translation>与精确解一致。</translation>
    </message>
    <message>
        <source>Agrees with the normal equation.</source>
        <translation>与正规方程一致。</translation>
    </message>
    <message>
        <source>Held-out RMSE {rmse}</source>
        <translation>留出集 RMSE {rmse}</translation>
    </message>
    <message>
        <source>Cross-validated RMSE {rmse}</source>
        <translation>交叉验证 RMSE {rmse}</translation>
    </message>
    <message>
        <source>R² = {r2}.</source>
        <translation>R² = {r2}。</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>无法拟合</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>“{name}” must end in {suffixes}.</source>
        <translation>“{name}”必须以 {suffixes} 结尾。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The end of the run: step {step:,}, {verdict}</source>
        <translation>运行的终点：第 {step:,} 步，{verdict}</translation>
    </message>
    <message>
        <source>The exact fit</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>After {theirs:,} steps, not {right:,}</source>
        <translation>走了 {theirs:,} 步，而不是 {right:,} 步</translation>
    </message>
    <message>
        <source>The first wrong step: step {step}</source>
        <translation>最先出错的一步：第 {step} 步</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>old θ − α × gradient = new θ</source>
        <translation>旧 θ − α × 梯度 = 新 θ</translation>
    </message>
    <message>
        <source>θ at the end</source>
        <translation>最终的 θ</translation>
    </message>
    <message>
        <source>factor × mean over the rows = J, at the start and at the end</source>
        <translation>系数 × 各行的平均值 = J，分别在起点和终点</translation>
    </message>
    <message>
        <source>The cost, worked out</source>
        <translation>代价的计算过程</translation>
    </message>
    <message>
        <source>The prediction, worked out</source>
        <translation>预测值的计算过程</translation>
    </message>
    <message>
        <source>θ × scaled input, added up to the prediction h</source>
        <translation>θ × 缩放后的输入，相加得到预测值 h</translation>
    </message>
    <message>
        <source>The step on screen: step {step:,}</source>
        <translation>当前显示的一步：第 {step:,} 步</translation>
    </message>
    <message>
        <source>The exact fit, which this run fell short of</source>
        <translation>精确解（本次运行未达到）</translation>
    </message>
    <message>
        <source>A diverged run is not a model. Its history can be saved.</source>
        <translation>发散的运行得不到模型，但可以保存其历史记录。</translation>
    </message>
    <message>
        <source>The run&apos;s history: step, J and θ (.csv)</source>
        <translation>运行的历史记录：步数、J 和 θ（.csv）</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Models are always in the file&apos;s own units.</source>
        <translation>模型始终使用文件的原始单位。</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Watch gradient descent fit a linear regression to your own table.</source>
        <translation>看梯度下降如何在你自己的表格上拟合线性回归。</translation>
    </message>
    <message>
        <source>It works offline, and your data never leaves this computer.</source>
        <translation>离线运行，你的数据不会离开这台电脑。</translation>
    </message>
    <message>
        <source>Built with Qt for Python, pyqtgraph, NumPy, pandas and Numba.</source>
        <translation>基于 Qt for Python、pyqtgraph、NumPy、pandas 和 Numba 构建。</translation>
    </message>
    <message>
        <source>The Chinese translation is model-written.</source>
        <translation>中文翻译由模型撰写。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Move among the controls; Space presses the one in focus</source>
        <translation>在控件间移动；空格键按下当前控件</translation>
    </message>
    <message>
        <source>Wheel, drag</source>
        <translation>滚轮、拖动</translation>
    </message>
    <message>
        <source>Zoom and pan a plot</source>
        <translation>缩放和平移图表</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Back to a plot&apos;s whole view</source>
        <translation>恢复图表的完整视图</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Save or copy a panel</source>
        <translation>保存或复制面板</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Fitted to {rows:,} rows. Step {step:,}, {verdict}. R² = {r2}.</source>
        <translation>用 {rows:,} 行拟合。第 {step:,} 步，{verdict}。R² = {r2}。</translation>
    </message>
    <message>
        <source>Predictions for {name}</source>
        <translation>{name} 的预测结果</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>{rows:,} rows: {empty:,} with no prediction, {beyond:,} extrapolated.</source>
        <translation>共 {rows:,} 行：{empty:,} 行无法预测，{beyond:,} 行为外推。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Change this if letters look garbled.</source>
        <translation>若出现乱码，请更改此项。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between the columns.</source>
        <translation>各列之间用什么隔开。</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头所在行</translation>
    </message>
    <message>
        <source>From 1; 0 for none.</source>
        <translation>从 1 数起；0 表示没有表头。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数符号</translation>
    </message>
    <message>
        <source>Whether 1,234 is near one or a thousand.</source>
        <translation>1,234 是一点几，还是一千多。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Whether 3/4/2024 is in April or March.</source>
        <translation>3/4/2024 是在四月还是三月。</translation>
    </message>
    <message>
        <source>Cell range</source>
        <translation>单元格区域</translation>
    </message>
    <message>
        <source>As in A1:N419.</source>
        <translation>如 A1:N419。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Missing codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands for a missing value, as in -999 9999. “none” keeps every number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto: {found}</source>
        <translation>自动：{found}</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>day or month first?</source>
        <translation>日在前还是月在前？</translation>
    </message>
    <message>
        <source>{count:,} levels</source>
        <translation>{count:,} 类</translation>
    </message>
    <message>
        <source>Double-click to rename it.</source>
        <translation>双击可重命名。</translation>
    </message>
    <message>
        <source>new row</source>
        <translation>新行</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation>表格的各行</translation>
    </message>
    <message>
        <source>Row {row:,} of “{name}”</source>
        <translation>“{name}”的第 {row:,} 行</translation>
    </message>
    <message>
        <source>The column&apos;s name</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>At most {most:,} cells can be emptied at once.</source>
        <translation>一次最多清空 {most:,} 个单元格。</translation>
    </message>
    <message>
        <source>Go to the empty line at the end, and type.</source>
        <translation>跳到末尾的空行并输入。</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Take the selected rows out of the table (Ctrl+Delete).</source>
        <translation>从表格中删除所选的行（Ctrl+Delete）。</translation>
    </message>
    <message>
        <source>Keep the selected rows, but leave them out of the fit (Ctrl+K).</source>
        <translation>保留所选的行，但不参与拟合（Ctrl+K）。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>添加列</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename this column (Shift+F2).</source>
        <translation>重命名此列（Shift+F2）。</translation>
    </message>
    <message>
        <source>How this table differs from the one that was opened.</source>
        <translation>此表格与打开时有何不同。</translation>
    </message>
    <message>
        <source>Changes…</source>
        <translation>修改记录…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Numbers that are codes are best read as a category.</source>
        <translation>用作编号的数字最好按类别读取。</translation>
    </message>
    <message>
        <source>Rows that are excluded, or have no value in a column that is in use.</source>
        <translation>已排除的行，以及所用列中有缺失值的行。</translation>
    </message>
    <message>
        <source>Only rows left out</source>
        <translation>只看未用的行</translation>
    </message>
    <message>
        <source>With your changes. The file that you opened is never written to.</source>
        <translation>包含你的修改。你打开的文件绝不会被改写。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Remove the rows</source>
        <translation>删除这些行</translation>
    </message>
    <message>
        <source>Exclude or include the rows</source>
        <translation>排除或恢复这些行</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>重命名此列</translation>
    </message>
    <message>
        <source>Type into a cell, or paste a block. Ctrl+Z undoes any change.</source>
        <translation>在单元格中输入，或粘贴一片单元格。Ctrl+Z 可撤销任何修改。</translation>
    </message>
    <message>
        <source>Read the column</source>
        <translation>将列</translation>
    </message>
    <message>
        <source>as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <translation>{name}（已修改）</translation>
    </message>
    <message>
        <source>This is the setup&apos;s copy of “{name}”. Today&apos;s file differs.</source>
        <translation>这是方案中保存的“{name}”副本，现在的文件与它不同。</translation>
    </message>
    <message>
        <source>This is the setup&apos;s copy of “{name}”.</source>
        <translation>这是方案中保存的“{name}”副本。</translation>
    </message>
    <message>
        <source>{what} is {value}.</source>
        <translation>{what}为 {value}。</translation>
    </message>
    <message>
        <source>Column “{old}” was renamed “{new}”.</source>
        <translation>列“{old}”已重命名为“{new}”。</translation>
    </message>
    <message>
        <source>Column “{name}” was added.</source>
        <translation>添加了列“{name}”。</translation>
    </message>
    <message>
        <source>Row {row:,} was removed.</source>
        <translation>删除了第 {row:,} 行。</translation>
    </message>
    <message>
        <source>Rows {rows} were removed.</source>
        <translation>删除了第 {rows} 行。</translation>
    </message>
    <message>
        <source>A row was added at the end.</source>
        <translation>在末尾添加了一行。</translation>
    </message>
    <message>
        <source>{count:,} rows were added at the end.</source>
        <translation>在末尾添加了 {count:,} 行。</translation>
    </message>
    <message>
        <source>{rows} and {count:,} more</source>
        <translation>{rows} 及另外 {count:,}</translation>
    </message>
    <message>
        <source>In row {row:,}, “{name}” was changed from {old} to {new}.</source>
        <translation>第 {row:,} 行的“{name}”由 {old} 改为 {new}。</translation>
    </message>
    <message>
        <source>Other cells changed: {count:,}.</source>
        <translation>另有 {count:,} 个单元格被修改。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>未能打开</translation>
    </message>
    <message>
        <source>Read it another way</source>
        <translation>换种方式读取</translation>
    </message>
    <message>
        <source>“{name}” can be read in two ways. Which is right?</source>
        <translation>“{name}”有两种读法。哪一种是对的？</translation>
    </message>
    <message>
        <source>The run has not ended yet. Wait for it, or cancel it.</source>
        <translation>运行尚未结束。请等待，或将其取消。</translation>
    </message>
    <message>
        <source>Save setup…</source>
        <translation>保存方案…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Some work has not been saved: {parts}.</source>
        <translation>以下内容尚未保存：{parts}。</translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation>图片已复制。</translation>
    </message>
    <message>
        <source>There is no run yet.</source>
        <translation>还没有任何运行。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>已保存“{name}”。</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>正在绘制各帧</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Add to my apps…</source>
        <translation>添加到应用列表…</translation>
    </message>
    <message>
        <source>Save the table as a new CSV…</source>
        <translation>将表格另存为新的 CSV…</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>About Thetascope</source>
        <translation>关于 Thetascope</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>查看表格</translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation>导出模型…</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save the run as a GIF…</source>
        <translation>将运行保存为 GIF…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste cells as a table</source>
        <translation>将单元格粘贴为表格</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Epoch forward</source>
        <translation>前进一轮</translation>
    </message>
    <message>
        <source>Epoch back</source>
        <translation>后退一轮</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>跳到某一步</translation>
    </message>
    <message>
        <source>Lower α</source>
        <translation>减小 α</translation>
    </message>
    <message>
        <source>Hide or show the answers</source>
        <translation>隐藏或显示答案</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定本次运行</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消固定</translation>
    </message>
    <message>
        <source>Cancel work, or show all panels</source>
        <translation>取消任务，或显示所有面板</translation>
    </message>
    <message>
        <source>Only this panel: {name}</source>
        <translation>只看此面板：{name}</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Show or hide the sidebar</source>
        <translation>显示或隐藏侧栏</translation>
    </message>
    <message>
        <source>Show or hide the note</source>
        <translation>显示或隐藏笔记</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>投影模式</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Lesson or note</source>
        <translation>课程或笔记</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Write in Markdown. The note is saved with the setup.</source>
        <translation>可用 Markdown 书写。笔记随方案一起保存。</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑笔记</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write or read the note.</source>
        <translation>编写或阅读笔记。</translation>
    </message>
    <message>
        <source>Hide this pane (Ctrl+L brings it back).</source>
        <translation>隐藏此窗格（按 Ctrl+L 恢复）。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous page (Page Up)</source>
        <translation>上一页（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next page (Page Down)</source>
        <translation>下一页（Page Down）</translation>
    </message>
    <message>
        <source>Set this page&apos;s scene again, and ask its question again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Restart the page</source>
        <translation>重置本页</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>“{name}” looks like the log of a descent: step, J and θ.</source>
        <translation>“{name}”像是梯度下降的日志：步数、J 和 θ。</translation>
    </message>
    <message>
        <source>Check it against the open data</source>
        <translation>用当前数据检查它</translation>
    </message>
    <message>
        <source>Fit it as data</source>
        <translation>当作数据来拟合</translation>
    </message>
    <message>
        <source>“{name}” now has other rows or columns, so your changes to the table cannot be carried over. Undo would bring them back.</source>
        <translation>“{name}”的行或列已经不同，你对表格的修改无法沿用。之后可用撤销找回。</translation>
    </message>
    <message>
        <source>Read it anyway</source>
        <translation>仍然读取</translation>
    </message>
    <message>
        <source>This setup holds a copy of “{name}”, and today&apos;s file differs from it. Which rows should the analysis use?</source>
        <translation>此方案存有“{name}”的副本，而现在的文件与它不同。分析应使用哪一份？</translation>
    </message>
    <message>
        <source>Today&apos;s file</source>
        <translation>现在的文件</translation>
    </message>
    <message>
        <source>The copy</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>The cost over θ, and the path of descent</source>
        <translation>代价随 θ 的变化，以及下降路径</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>允许范围</translation>
    </message>
    <message>
        <source>equal errors</source>
        <translation>等误差线</translation>
    </message>
    <message>
        <source>least errors</source>
        <translation>误差最小处</translation>
    </message>
    <message>
        <source>a slice through this step&apos;s θ</source>
        <translation>过当前 θ 的切面</translation>
    </message>
    <message>
        <source>your line</source>
        <translation>你的直线</translation>
    </message>
    <message>
        <source>no error on row {row:,}</source>
        <translation>第 {row:,} 行误差为零</translation>
    </message>
    <message>
        <source>drag the ring to move the start</source>
        <translation>拖动圆圈可移动起点</translation>
    </message>
    <message>
        <source>{cost} without the penalty</source>
        <translation>{cost}（不含惩罚项）</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>这一步</translation>
    </message>
    <message>
        <source>full gradient</source>
        <translation>完整梯度</translation>
    </message>
    <message>
        <source>Cost contours</source>
        <translation>代价等高线</translation>
    </message>
    <message>
        <source>The two θ to draw. The others are held at their values at this step.</source>
        <translation>要绘制的两个 θ。其余的固定为这一步的值。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Equal axes show the bowl&apos;s true shape: steps cross contours at right angles.</source>
        <translation>等比例坐标轴显示碗的真实形状：每一步都与等高线垂直。</translation>
    </message>
    <message>
        <source>Equal axes</source>
        <translation>等比例</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>The bowl as a surface. Drag to turn it.</source>
        <translation>以曲面显示碗形。拖动可旋转。</translation>
    </message>
    <message>
        <source>The contours of the errors alone, and the θ that the penalty allows. The optimum is where they touch.</source>
        <translation>只含误差的等高线，以及惩罚项允许的 θ 范围。两者相切处就是最优解。</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Extremes</source>
        <translation>最陡与最平</translation>
    </message>
    <message>
        <source>Cost contours ({count} more not drawn)</source>
        <translation>代价等高线（另有 {count} 条未画出）</translation>
    </message>
    <message>
        <source>Steepest and flattest directions</source>
        <translation>最陡与最平的方向</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>rows read</source>
        <translation>已读行数</translation>
    </message>
    <message>
        <source>Cost J(θ)</source>
        <translation>代价函数 J(θ)</translation>
    </message>
    <message>
        <source>Excess cost J − J*</source>
        <translation>超额代价 J − J*</translation>
    </message>
    <message>
        <source>Each θ</source>
        <translation>各个 θ</translation>
    </message>
    <message>
        <source>The cost at each step</source>
        <translation>每一步的代价</translation>
    </message>
    <message>
        <source>What to draw, and against what. J − J* on a log axis shows the last approach.</source>
        <translation>选择纵轴和横轴。在对数轴上画 J − J*，可看清最后的逼近过程。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Each gridline is a multiple of the last.</source>
        <translation>相邻网格线之间是倍数关系。</translation>
    </message>
    <message>
        <source>flat up to step {step:,}</source>
        <translation>直到第 {step:,} 步都几乎不变</translation>
    </message>
    <message>
        <source>Paste θ here, or all that it printed.</source>
        <translation>在此粘贴 θ，或全部输出。</translation>
    </message>
    <message>
        <source>As NumPy, MATLAB or Octave printed it, with every digit.</source>
        <translation>按 NumPy、MATLAB 或 Octave 输出的原样，保留所有位数。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>J at the start or the end. For J at a step, write 0: 32.07; 1500: 4.483.</source>
        <translation>起点或终点的 J。若是某一步的 J，请写成 0: 32.07; 1500: 4.483。</translation>
    </message>
    <message>
        <source>A prediction that the code printed.</source>
        <translation>代码输出的一个预测值。</translation>
    </message>
    <message>
        <source>for inputs</source>
        <translation>对应输入</translation>
    </message>
    <message>
        <source>The prediction&apos;s inputs, in the file&apos;s units.</source>
        <translation>预测所用的输入，使用文件原来的单位。</translation>
    </message>
    <message>
        <source>Remove the log.</source>
        <translation>移除日志。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Open a table of step, J and θ, or drop one on the window.</source>
        <translation>打开一张包含步数、J 和 θ 的表，或把它拖到窗口上。</translation>
    </message>
    <message>
        <source>Log…</source>
        <translation>日志…</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>{count:,} pasted lines</source>
        <translation>粘贴的 {count:,} 行</translation>
    </message>
    <message>
        <source>any α</source>
        <translation>任意 α</translation>
    </message>
    <message>
        <source>{steps:,} steps</source>
        <translation>{steps:,} 步</translation>
    </message>
    <message>
        <source>any number of steps</source>
        <translation>任意步数</translation>
    </message>
    <message>
        <source>any scaling</source>
        <translation>任意缩放</translation>
    </message>
    <message>
        <source>no scaling</source>
        <translation>不缩放</translation>
    </message>
    <message>
        <source>Meant to run, as set on the left: {settings}</source>
        <translation>本应使用的设置（在左侧修改）：{settings}</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>by {axis}</source>
        <translation>按{axis}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>The arithmetic of this step.</source>
        <translation>这一步的计算过程。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The pinned runs, side by side.</source>
        <translation>并排比较固定的运行。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The coefficients at this step, beside the exact ones.</source>
        <translation>这一步的系数，与精确解对照。</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>固定的运行</translation>
    </message>
    <message>
        <source>Exact fit</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>Step {step:,} → {next:,}</source>
        <translation>第 {step:,} → {next:,} 步</translation>
    </message>
    <message>
        <source>Step {step:,}</source>
        <translation>第 {step:,} 步</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>The data and the fitted line</source>
        <translation>数据与拟合线</translation>
    </message>
    <message>
        <source>N and P select a point or a handle, and Alt with an arrow moves it. X excludes the point, Del deletes it, and A adds one.</source>
        <translation>N 和 P 选择点或手柄，Alt 加方向键可移动它。X 排除该点，Del 删除该点，A 添加一个点。</translation>
    </message>
    <message>
        <source>With several features, a line shows one while the others are held at their means.</source>
        <translation>有多个特征时，拟合线只显示其中一个，其余的取均值。</translation>
    </message>
    <message>
        <source>Click in the plot to add a point. A right click on a point can delete it.</source>
        <translation>在图中单击可添加一个点。右键单击某个点可将其删除。</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Drag a line yourself, and see where it lies on the contours.</source>
        <translation>亲手拖动直线，看它落在等高线图的什么位置。</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动拟合</translation>
    </message>
    <message>
        <source>Line: {name}</source>
        <translation>拟合线：{name}</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>预测值对实际值</translation>
    </message>
    <message>
        <source>with the excluded</source>
        <translation>含已排除的行</translation>
    </message>
    <message>
        <source>click to add a point</source>
        <translation>单击可添加点</translation>
    </message>
    <message>
        <source>X excludes it, Del deletes it</source>
        <translation>按 X 排除，按 Del 删除</translation>
    </message>
    <message>
        <source>X excludes it</source>
        <translation>按 X 排除</translation>
    </message>
    <message>
        <source>drag a point</source>
        <translation>试着拖动一个点</translation>
    </message>
    <message>
        <source>Play both paths from the start.</source>
        <translation>从头播放两条路径。</translation>
    </message>
    <message>
        <source>Drag through both runs.</source>
        <translation>拖动以浏览两次运行。</translation>
    </message>
    <message>
        <source>your θ</source>
        <translation>你的 θ</translation>
    </message>
    <message>
        <source>converted to these units</source>
        <translation>已换算为图中的单位</translation>
    </message>
    <message>
        <source>step {step:,}</source>
        <translation>第 {step:,} 步</translation>
    </message>
    <message>
        <source>normal equation</source>
        <translation>正规方程</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>拟合结果</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>完美预测</translation>
    </message>
    <message>
        <source>95% confidence</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>95% prediction</source>
        <translation>95% 预测带</translation>
    </message>
    <message>
        <source>this batch</source>
        <translation>当前批次</translation>
    </message>
    <message>
        <source>row {row:,}</source>
        <translation>第 {row:,} 行</translation>
    </message>
    <message>
        <source>Include row {row:,}</source>
        <translation>恢复第 {row:,} 行</translation>
    </message>
    <message>
        <source>Exclude row {row:,}</source>
        <translation>排除第 {row:,} 行</translation>
    </message>
    <message>
        <source>{row}, excluded</source>
        <translation>{row}，已排除</translation>
    </message>
    <message>
        <source>Fill the window with this panel, or go back.</source>
        <translation>让此面板占满窗口，或还原。</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>最大化</translation>
    </message>
    <message>
        <source>Go back to the settings of the selected run.</source>
        <translation>恢复所选运行的设置。</translation>
    </message>
    <message>
        <source>Use its settings</source>
        <translation>使用其设置</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Remove the selected run.</source>
        <translation>移除所选运行。</translation>
    </message>
    <message>
        <source>In the target&apos;s own units.</source>
        <translation>按目标的原始单位。</translation>
    </message>
    <message>
        <source>The typical error on rows that the fit never saw. Lower is better.</source>
        <translation>在拟合时没见过的行上的典型误差，越小越好。</translation>
    </message>
    <message>
        <source>run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>final J</source>
        <translation>最终 J</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The gradient as a matrix product</source>
        <translation>用矩阵乘法表示梯度</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余各行</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>The root of the mean squared error, in training.</source>
        <translation>训练集上的均方根误差。</translation>
    </message>
    <message>
        <source>The mean size of an error, in training.</source>
        <translation>训练集上的平均绝对误差。</translation>
    </message>
    <message>
        <source>The share of the variation that the fit explains.</source>
        <translation>拟合所解释的变异比例。</translation>
    </message>
    <message>
        <source>R², less what extra terms gain by chance.</source>
        <translation>R² 扣除多加的项碰巧带来的提升。</translation>
    </message>
    <message>
        <source>adj. R²</source>
        <translation>调整 R²</translation>
    </message>
    <message>
        <source>The typical error on the rows that were kept back from the fit.</source>
        <translation>在未参与拟合的留出行上的典型误差。</translation>
    </message>
    <message>
        <source>held-out RMSE</source>
        <translation>留出集 RMSE</translation>
    </message>
    <message>
        <source>The typical error by cross-validation: each row is predicted without itself.</source>
        <translation>交叉验证的典型误差：每一行都由不含它的拟合来预测。</translation>
    </message>
    <message>
        <source>CV RMSE</source>
        <translation>交叉验证 RMSE</translation>
    </message>
    <message>
        <source>The residual standard error, on {count:,} degrees of freedom.</source>
        <translation>残差标准误，自由度为 {count:,}。</translation>
    </message>
    <message>
        <source>residual SE</source>
        <translation>残差标准误</translation>
    </message>
    <message>
        <source>Tests the terms together against a model with none (p: {p}).</source>
        <translation>检验各项合起来是否优于不含任何项的模型（p：{p}）。</translation>
    </message>
    <message>
        <source>For comparing models of the same target and rows. Lower is better.</source>
        <translation>用于比较目标和数据行都相同的模型，越小越好。</translation>
    </message>
    <message>
        <source>A penalised fit has no standard errors.</source>
        <translation>带惩罚的拟合没有标准误。</translation>
    </message>
    <message>
        <source>There are too few rows for standard errors.</source>
        <translation>行数太少，无法计算标准误。</translation>
    </message>
    <message>
        <source>The lasso keeps {kept:,} of {count:,} terms.</source>
        <translation>Lasso 保留了 {count:,} 项中的 {kept:,} 项。</translation>
    </message>
    <message>
        <source>RMSE and MAE are for {target}, the rest for {fitted}.</source>
        <translation>RMSE 和 MAE 针对 {target}，其余针对 {fitted}。</translation>
    </message>
    <message>
        <source>Errors, intervals and p are the exact fit&apos;s.</source>
        <translation>标准误、区间和 p 值均来自精确解。</translation>
    </message>
    <message>
        <source>Copy the whole table with its headings, for a spreadsheet.</source>
        <translation>连同表头复制整张表，可粘贴到电子表格。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Click, or press Enter in the column, to sort by it.</source>
        <translation>单击，或在该列按 Enter，即按它排序。</translation>
    </message>
    <message>
        <source>term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>Table copied.</source>
        <translation>已复制表格。</translation>
    </message>
    <message>
        <source>In the scaled space, at this step.</source>
        <translation>这一步在缩放后空间中的值。</translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>In the file&apos;s units, at this step.</source>
        <translation>这一步按文件原始单位的值。</translation>
    </message>
    <message>
        <source>The least-squares coefficient.</source>
        <translation>最小二乘系数。</translation>
    </message>
    <message>
        <source>held-out RMSE {rmse}</source>
        <translation>留出集 RMSE {rmse}</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>The coefficient, in the file&apos;s units.</source>
        <translation>系数，单位与文件一致。</translation>
    </message>
    <message>
        <source>The coefficient at the minimum, which this run has not reached.</source>
        <translation>最小值处的系数，本次运行尚未到达那里。</translation>
    </message>
    <message>
        <source>θ, scaled</source>
        <translation>θ（缩放后）</translation>
    </message>
    <message>
        <source>The weight of the scaled term, which is what the penalty acts on.</source>
        <translation>缩放后该项的权重，惩罚作用于它。</translation>
    </message>
    <message>
        <source>std. error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>How much it would vary from sample to sample.</source>
        <translation>换一批样本，它会变动多少。</translation>
    </message>
    <message>
        <source>t</source>
        <translation>t</translation>
    </message>
    <message>
        <source>How many standard errors it is from 0.</source>
        <translation>它与 0 相差多少个标准误。</translation>
    </message>
    <message>
        <source>How often chance alone would give one this far from 0.</source>
        <translation>仅凭偶然就得到离 0 这么远的值的概率。</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>The lower end of its 95% confidence interval.</source>
        <translation>95% 置信区间的下限。</translation>
    </message>
    <message>
        <source>to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The upper end of its 95% confidence interval.</source>
        <translation>95% 置信区间的上限。</translation>
    </message>
    <message>
        <source>VIF</source>
        <translation>VIF</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Variance inflation. Over 10, the others nearly repeat it.</source>
        <translation>方差膨胀因子。超过 10，说明它与其他项几乎重复。</translation>
    </message>
    <message>
        <source>At step {step:,}, before the fit has arrived.</source>
        <translation>第 {step:,} 步，拟合尚未收敛。</translation>
    </message>
    <message>
        <source>Normal Q–Q</source>
        <translation>正态 Q–Q</translation>
    </message>
    <message>
        <source>Normally distributed residuals lie on the line.</source>
        <translation>服从正态分布的残差会落在直线上。</translation>
    </message>
    <message>
        <source>normal quantile</source>
        <translation>正态分位数</translation>
    </message>
    <message>
        <source>fitted {target}</source>
        <translation>{target} 拟合值</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>influential</source>
        <translation>强影响点</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>row {row:,}: {value}</source>
        <translation>第 {row:,} 行：{value}</translation>
    </message>
    <message>
        <source>studentized: {value}</source>
        <translation>学生化残差：{value}</translation>
    </message>
    <message>
        <source>The numbers of this step</source>
        <translation>这一步的数值</translation>
    </message>
    <message>
        <source>Every gradient is taken first; then all θ move.</source>
        <translation>先求出所有梯度，再同时更新所有 θ。</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>Each row&apos;s prediction, error and share.</source>
        <translation>每一行的预测值、误差和贡献。</translation>
    </message>
    <message>
        <source>As matrices</source>
        <translation>矩阵形式</translation>
    </message>
    <message>
        <source>The same sum as one matrix product.</source>
        <translation>把同一个求和写成一次矩阵乘法。</translation>
    </message>
    <message>
        <source>No steps: the gradient is set to 0 and solved for θ, by QR.</source>
        <translation>无需迭代：令梯度为 0，用 QR 分解求出 θ。</translation>
    </message>
    <message>
        <source>No steps: the lasso&apos;s optimum is found directly, one θ at a time.</source>
        <translation>无需迭代步：逐个调整 θ，直接求出 Lasso 的最优解。</translation>
    </message>
    <message>
        <source>J stays at {before}.</source>
        <translation>J 保持在 {before}。</translation>
    </message>
    <message>
        <source>J falls from {before} to {after}.</source>
        <translation>J 从 {before} 降到 {after}。</translation>
    </message>
    <message>
        <source>J rises from {before} to {after}.</source>
        <translation>J 从 {before} 升到 {after}。</translation>
    </message>
    <message>
        <source>The run ends here. This is the step that would come next.</source>
        <translation>运行到此结束。这里显示的是假如继续的下一步。</translation>
    </message>
    <message>
        <source>The threshold holds {count} θ at exactly 0.</source>
        <translation>阈值使 {count} 个 θ 恰好为 0。</translation>
    </message>
    <message>
        <source>α is now {alpha}.</source>
        <translation>α 现为 {alpha}。</translation>
    </message>
    <message>
        <source>The first {shown:,} of {size:,} rows.</source>
        <translation>共 {size:,} 行，显示前 {shown:,} 行。</translation>
    </message>
    <message>
        <source>θ now</source>
        <translation>当前 θ</translation>
    </message>
    <message>
        <source>The gradient: how fast J grows with this θ.</source>
        <translation>梯度：J 随这个 θ 增长的快慢。</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>stepped</source>
        <translation>梯度步后</translation>
    </message>
    <message>
        <source>Where the gradient step alone leads.</source>
        <translation>只走梯度这一步会到达的值。</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>θ then moves this far toward 0, and never past it.</source>
        <translation>随后 θ 向 0 收缩这么多，但不会越过 0。</translation>
    </message>
    <message>
        <source>θ next</source>
        <translation>新 θ</translation>
    </message>
    <message>
        <source>The row&apos;s share of the gradient g: error × x, over the rows in the step.</source>
        <translation>该行对梯度 g 的贡献：误差 × x，再除以这一步的行数。</translation>
    </message>
    <message>
        <source>The prediction.</source>
        <translation>预测值。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>to g{j}</source>
        <translation>计入 g{j}</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>sum = g</source>
        <translation>合计 = g</translation>
    </message>
    <message>
        <source>Predict a file</source>
        <translation>预测文件</translation>
    </message>
    <message>
        <source>95% interval: {low} to {high}</source>
        <translation>95% 区间：{low} 至 {high}</translation>
    </message>
    <message>
        <source>The fit is too uncertain to give an interval.</source>
        <translation>拟合的不确定性太大，给不出区间。</translation>
    </message>
    <message>
        <source>The curve also has this value at {places}.</source>
        <translation>曲线在 {places} 处也取这个值。</translation>
    </message>
    <message>
        <source>Extrapolation: this is outside the training range.</source>
        <translation>外推：结果在训练范围之外。</translation>
    </message>
    <message>
        <source>Values to predict from</source>
        <translation>用于预测的值</translation>
    </message>
    <message>
        <source>Type a value of the target, and read back the feature that predicts it.</source>
        <translation>输入目标值，反求能预测出它的特征值。</translation>
    </message>
    <message>
        <source>Find x</source>
        <translation>反求 x</translation>
    </message>
    <message>
        <source>Predict every row of a table. Columns are matched by name.</source>
        <translation>预测表格的每一行。各列按名称匹配。</translation>
    </message>
    <message>
        <source>Predict a file…</source>
        <translation>预测文件…</translation>
    </message>
    <message>
        <source>95% prediction interval:
{low} to {high}</source>
        <translation>95% 预测区间：
{low} 至 {high}</translation>
    </message>
    <message>
        <source>{name} that gives it</source>
        <translation>对应的 {name}</translation>
    </message>
    <message>
        <source>The fit never reaches this value.</source>
        <translation>拟合曲线取不到这个值。</translation>
    </message>
    <message>
        <source>This page has its own rows. Undo brings your changes back.</source>
        <translation>本页使用自己的数据。撤销即可找回你的修改。</translation>
    </message>
    <message>
        <source>the note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the changes to the table</source>
        <translation>对表格的修改</translation>
    </message>
    <message>
        <source>the excluded rows</source>
        <translation>排除的行</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>固定的运行</translation>
    </message>
    <message>
        <source>the numbers to check</source>
        <translation>待检查的数字</translation>
    </message>
    <message>
        <source>These are other rows, so none is excluded any more.</source>
        <translation>数据行已不同，因此不再排除任何行。</translation>
    </message>
    <message>
        <source>At most {most} runs can be pinned. Unpin one first.</source>
        <translation>最多只能固定 {most} 次运行。请先取消固定一个。</translation>
    </message>
    <message>
        <source>The race took the place of older pins. Undo brings them back.</source>
        <translation>竞速取代了较早固定的运行。撤销即可恢复。</translation>
    </message>
    <message>
        <source>A pinned run was unpinned. {reason}</source>
        <translation>已取消固定一次运行。{reason}</translation>
    </message>
    <message>
        <source>Your pins leave no room for all of this page&apos;s. Unpin some, then restart it.</source>
        <translation>你固定的运行太多，本页的运行放不下。请取消一些固定，再重新开始本页。</translation>
    </message>
    <message>
        <source>A line needs two points. Click in the plot, or type into the table.</source>
        <translation>两点才能确定一条直线。请在图中单击，或在表格中输入。</translation>
    </message>
    <message>
        <source>Each step moves θ by α times the gradient. Too small crawls; too large overshoots. The ticks are the ladder 0.01, 0.03, 0.1, …, and ▾ marks the fastest α.</source>
        <translation>每一步 θ 移动 α 乘以梯度。太小则爬得慢，太大则冲过头。刻度是 0.01、0.03、0.1……的阶梯，▾ 标出最快的 α。</translation>
    </message>
    <message>
        <source>J by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to converge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validated RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解方法</translation>
    </message>
    <message>
        <source>Starting θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>{measure}: at least {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}: at most {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the settings and the data as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Change only this: {allowed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line is being fitted by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run diverges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run stops before it converges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings give no {measure}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The normal equation takes no steps. Use descent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow</source>
        <translation>缓慢</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>A table, a model or a setup. You can also drop a file or paste cells.</source>
        <translation>表格、模型或方案。也可以拖入文件或粘贴单元格。</translation>
    </message>
    <message>
        <source>Tables to try.</source>
        <translation>可供试用的表格。</translation>
    </message>
    <message>
        <source>The same analysis on the file as it is now. Pinned runs keep the copy.</source>
        <translation>对现在的文件做同样的分析。固定的运行仍使用副本。</translation>
    </message>
    <message>
        <source>See and edit the rows, and how the file was read.</source>
        <translation>查看和编辑数据行，以及文件的读取方式。</translation>
    </message>
    <message>
        <source>Change the rows, the noise and the outliers of this sample.</source>
        <translation>调整此示例的行数、噪声和离群点。</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>One of the four sets.</source>
        <translation>四组数据之一。</translation>
    </message>
    <message>
        <source>1  Data</source>
        <translation>1  数据</translation>
    </message>
    <message>
        <source>{rows:,} rows</source>
        <translation>{rows:,} 行</translation>
    </message>
    <message>
        <source>one row</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>{columns:,} columns</source>
        <translation>{columns:,} 列</translation>
    </message>
    <message>
        <source>{rows:,} dropped</source>
        <translation>丢弃 {rows:,} 行</translation>
    </message>
    <message>
        <source>{rows:,} excluded</source>
        <translation>排除 {rows:,} 行</translation>
    </message>
    <message>
        <source>none dropped</source>
        <translation>无丢弃</translation>
    </message>
    <message>
        <source>{count:,} missing</source>
        <translation>缺失 {count:,} 个</translation>
    </message>
    <message>
        <source>⋮ or a right click offers logs, powers and products.</source>
        <translation>点击 ⋮ 或右键，可取对数、加幂次或做乘积。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The target, y: the column that the model predicts.</source>
        <translation>目标 y：模型要预测的列。</translation>
    </message>
    <message>
        <source>{name}: classification</source>
        <translation>{name}：属于分类问题</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the features</source>
        <translation>筛选特征</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Tick every listed column.</source>
        <translation>勾选列出的所有列。</translation>
    </message>
    <message>
        <source>Fit the target&apos;s log or root, where its errors grow with its size.</source>
        <translation>如果误差随目标增大而增大，可以改为拟合目标的对数或平方根。</translation>
    </message>
    <message>
        <source>The target&apos;s scale</source>
        <translation>目标的变换</translation>
    </message>
    <message>
        <source>Its name suggests that this is the column to predict.</source>
        <translation>从列名看，这一列更像是要预测的目标。</translation>
    </message>
    <message>
        <source>Untick every listed column.</source>
        <translation>取消勾选列出的所有列。</translation>
    </message>
    <message>
        <source>Keep the rows that have gaps. A number&apos;s gap gets the mean, and a category&apos;s is a level of its own.</source>
        <translation>保留含缺失值的行。数值的缺失用均值填补，类别的缺失单独算一类。</translation>
    </message>
    <message>
        <source>Fill missing values</source>
        <translation>填补缺失值</translation>
    </message>
    <message>
        <source>Predict “{name}” instead?</source>
        <translation>改为预测“{name}”？</translation>
    </message>
    <message>
        <source>Type a formula…</source>
        <translation>输入公式…</translation>
    </message>
    <message>
        <source>Use x, x², … up to this power of each number, so that the fit can curve.</source>
        <translation>对每个数值特征使用 x、x²……直到这个次数，使拟合线可以弯曲。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>θ₀, the prediction where every x is 0. Without it the fit passes through 0.</source>
        <translation>θ₀，即所有 x 都为 0 时的预测值。没有它，拟合线必过 0 点。</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>2  Features</source>
        <translation>2  特征</translation>
    </message>
    <message>
        <source>Hold out from 0 to {most:.0%} of the rows.</source>
        <translation>留出的行应占 0 到 {most:.0%}。</translation>
    </message>
    <message>
        <source>The update rule, decay, start, penalty, hold-out and seed.</source>
        <translation>更新规则、衰减、起点、惩罚、留出和种子。</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Pins and races</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page keeps what is on screen: rows, settings, pinned runs, view and step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play when the page opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring draws the learner&apos;s eye to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens at the end of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens at step {step:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不着色</translation>
    </message>
    <message>
        <source>Panel: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page shows at least one panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a gradient becomes a step. Momentum rolls on; adaptive rules size each θ&apos;s step.</source>
        <translation>如何由梯度得出一步。动量带有惯性；自适应规则为每个 θ 单独定步长。</translation>
    </message>
    <message>
        <source>Update rule</source>
        <translation>更新规则</translation>
    </message>
    <message>
        <source>α shrinks as T/(T + step), so that a noisy run can settle.</source>
        <translation>α 按 T/(T + 步数) 缩小，使带噪声的运行能稳定下来。</translation>
    </message>
    <message>
        <source>Decay T</source>
        <translation>衰减 T</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>A given θ</source>
        <translation>指定 θ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Where descent begins. You can also drag it.</source>
        <translation>下降开始的位置。也可以直接拖动。</translation>
    </message>
    <message>
        <source>One value for each θ, θ₀ first: −1, 2</source>
        <translation>每个 θ 一个值，θ₀ 在前：−1, 2</translation>
    </message>
    <message>
        <source>cross-validated</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>start, momentum, penalty…</source>
        <translation>起点、动量、惩罚…</translation>
    </message>
    <message>
        <source>L1 penalty λ</source>
        <translation>L1 惩罚 λ</translation>
    </message>
    <message>
        <source>The lasso. Adds λ/m · Σ|θ| to J, which sets the weaker slopes to exactly 0.</source>
        <translation>Lasso：在 J 中加上 λ/m · Σ|θ|，使较弱的斜率恰好变为 0。</translation>
    </message>
    <message>
        <source>L2 penalty λ</source>
        <translation>L2 惩罚 λ</translation>
    </message>
    <message>
        <source>Ridge. Adds λ/2m · Σθ² to J, which pulls all the slopes toward 0.</source>
        <translation>岭回归：在 J 中加上 λ/2m · Σθ²，把所有斜率拉向 0。</translation>
    </message>
    <message>
        <source>L1 is the lasso, L2 is ridge</source>
        <translation>L1 即 Lasso，L2 即岭回归</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>惩罚 λ</translation>
    </message>
    <message>
        <source>Rows kept out of the fit, to show how well it predicts rows that it has not seen.</source>
        <translation>不参与拟合的行，用来检验模型对未见过的行预测得如何。</translation>
    </message>
    <message>
        <source>Hold out, %</source>
        <translation>留出 %</translation>
    </message>
    <message>
        <source>Each fold of the rows is predicted by a fit to the other folds.</source>
        <translation>每一折的行，都用其余各折拟合出的模型来预测。</translation>
    </message>
    <message>
        <source>Test on unseen rows</source>
        <translation>用未见过的行检验</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Fixes the shuffling, the random start and the hold-out, so runs repeat exactly.</source>
        <translation>固定打乱顺序、随机起点和留出的行，使运行可以完全复现。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>auto: {decay}</source>
        <translation>自动：{decay}</translation>
    </message>
    <message>
        <source>Features of like size make a round bowl, which descent crosses quickly.</source>
        <translation>特征尺度相近，碗就是圆的，下降很快就能到底。</translation>
    </message>
    <message>
        <source>Feature scaling</source>
        <translation>特征缩放</translation>
    </message>
    <message>
        <source>Changes the units of θ and J, and not the shape of the bowl.</source>
        <translation>只改变 θ 和 J 的单位，不改变碗的形状。</translation>
    </message>
    <message>
        <source>Scale the target too</source>
        <translation>同时缩放目标</translation>
    </message>
    <message>
        <source>3  Scaling</source>
        <translation>3  缩放</translation>
    </message>
    <message>
        <source>Keep this run on screen, to compare it with the next (Ctrl+P).</source>
        <translation>把本次运行留在屏幕上，以便与下一次比较（Ctrl+P）。</translation>
    </message>
    <message>
        <source>Run several settings at once, and see them together.</source>
        <translation>同时运行多种设置，放在一起比较。</translation>
    </message>
    <message>
        <source>As JSON, Python, MATLAB or Octave, a workbook or CSV (Ctrl+E).</source>
        <translation>导出为 JSON、Python、MATLAB 或 Octave、工作簿或 CSV（Ctrl+E）。</translation>
    </message>
    <message>
        <source>Every step reads all the rows. The usual choice under about 2,000 rows; here a step takes no longer with millions, so compare the rows read.</source>
        <translation>每一步读取所有行。少于约 2,000 行时通常选它；在这里，即使有数百万行，一步也不会更慢，所以请比较已读行数。</translation>
    </message>
    <message>
        <source>Every step reads a few rows. The usual choice over about 2,000 rows, with 64 to 1,024 in a batch: far fewer rows are read to get close.</source>
        <translation>每一步读取少量行。多于约 2,000 行时通常选它，每批 64 至 1,024 行：接近最小值所需读取的行数少得多。</translation>
    </message>
    <message>
        <source>Every step reads one row. Quick to get close, and noisy.</source>
        <translation>每一步读取一行。接近得快，但噪声大。</translation>
    </message>
    <message>
        <source>No steps and no α: the minimum is solved for directly.</source>
        <translation>无需迭代，也无需 α：直接解出最小值。</translation>
    </message>
    <message>
        <source>The rows that each step reads.</source>
        <translation>每一步读取的行数。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>Type any value, such as 0.01 or 9e-7.</source>
        <translation>可输入任意值，如 0.01 或 9e-7。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Let α suit the data.</source>
        <translation>根据数据自动选择 α。</translation>
    </message>
    <message>
        <source>At the minimum</source>
        <translation>到达最小值时</translation>
    </message>
    <message>
        <source>After N steps</source>
        <translation>N 步之后</translation>
    </message>
    <message>
        <source>After N epochs</source>
        <translation>N 轮之后</translation>
    </message>
    <message>
        <source>When |ΔJ| &lt; ε</source>
        <translation>当 |ΔJ| &lt; ε</translation>
    </message>
    <message>
        <source>A count or a threshold can stop a run far from the minimum. The verdict says so.</source>
        <translation>按次数或阈值停止，可能离最小值还很远。结论栏会指出这一点。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>An epoch reads every row once.</source>
        <translation>一轮就是把每一行都读一遍。</translation>
    </message>
    <message>
        <source>Threshold ε</source>
        <translation>阈值 ε</translation>
    </message>
    <message>
        <source>4  Solver</source>
        <translation>4  求解器</translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation>回到起点（Home）</translation>
    </message>
    <message>
        <source>One step back (←). With Shift, one epoch.</source>
        <translation>后退一步（←）。按住 Shift 则后退一轮。</translation>
    </message>
    <message>
        <source>One step forward (→). With Shift, one epoch.</source>
        <translation>前进一步（→）。按住 Shift 则前进一轮。</translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation>最后一步（End）</translation>
    </message>
    <message>
        <source>Drag through the run. The steps in which most happens get the most room.</source>
        <translation>拖动以浏览整个过程。变化越大的步，占的位置越宽。</translation>
    </message>
    <message>
        <source>of ?</source>
        <translation>共 ?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格键）</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Type a step to jump to it (Ctrl+G).</source>
        <translation>输入步数即可跳转（Ctrl+G）。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>of {last:,}</source>
        <translation>共 {last:,}</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation>“{text}”不是整数。</translation>
    </message>
    <message>
        <source>Something went wrong inside Thetascope. Your work is still here.</source>
        <translation>Thetascope 内部出了错。你的工作内容仍在。</translation>
    </message>
    <message>
        <source>A line, its cost and one step</source>
        <translation>直线、代价与一步下降</translation>
    </message>
    <message>
        <source>A line is two numbers</source>
        <translation>一条直线就是两个数</translation>
    </message>
    <message>
        <source>Each dot in **Fit** is a house. The solid line predicts its price:

hθ(x) = θ₀ + θ₁x

Here x is the area, rescaled to run from 0 to 1. The *parameters* θ₀ and θ₁ (“theta”) are ours to choose.

**Try:** In **Cost contours**, drag the small ring sideways, then up and down.

**Notice:** Sideways changes θ₀, which lifts the whole line. Up and down changes θ₁, which tilts it. Every point of that panel is one line.</source>
        <translation>**拟合**中的每个点是一套房子。实线用来预测它的价格：

hθ(x) = θ₀ + θ₁x

这里 x 是面积，已缩放到 0 至 1 之间。*参数* θ₀ 和 θ₁（读作“西塔”）由我们来选。

**试一试**：在**代价等高线**中，先左右拖动小圆环，再上下拖动。

**观察**：左右拖动改变 θ₀，整条直线随之升降。上下拖动改变 θ₁，直线随之倾斜。该面板上的每个点都对应一条直线。</translation>
    </message>
    <message>
        <source>The cost of a line</source>
        <translation>一条直线的代价</translation>
    </message>
    <message>
        <source>A house’s *error* is its predicted price minus its real price, y. Square the errors, add them (Σ) over all m houses, and you have the *cost*:

J = Σ(hθ(x) − y)² / 2m

J is shaped like a bowl. The contours map it from above: all along one oval, the cost is the same.

**Try:** Drag the ring onto the star, the bowl’s lowest point.

**Notice:** J, in the **Step** tab, falls from 5,540,139 to about 465,000. No line passes through every house.</source>
        <translation>一套房子的*误差*是预测价格减去真实价格 y。把误差平方，再对全部 m 套房子求和（Σ），就得到*代价函数*：

J = Σ(hθ(x) − y)² / 2m

J 的形状像一只碗。等高线是它的俯视图：同一个椭圆上，代价处处相等。

**试一试**：把圆环拖到星号上，那是碗的最低点。

**观察**：**单步**标签页中的 J 从 5,540,139 降到约 465,000。没有哪条直线能穿过所有房子。</translation>
    </message>
    <message>
        <source>One step downhill</source>
        <translation>往下走一步</translation>
    </message>
    <message>
        <source>*Gradient descent* finds the star by feel. The *gradient*, ∂J/∂θ, says how fast J rises as each θ grows. A step goes the opposite way, by a multiple α, the *learning rate*:

θ ← θ − α · ∂J/∂θ

**Try:** Read the θ₀ row of the **Step** tab, then press the → key once.

**Notice:** The gradient was −11,021 and α is 0.5, so θ₀ moves from 0 to 5,511. The line jumps toward the houses, and J, as the tab foretold, falls by 78%.</source>
        <translation>*梯度下降*靠摸索找到星号。*梯度* ∂J/∂θ 表示每个 θ 增大时 J 上升得多快。每一步都朝相反的方向走，所乘的倍数 α 叫作*学习率*：

θ ← θ − α · ∂J/∂θ

**试一试**：看一看**单步**标签页中 θ₀ 那一行，然后按一次 → 键。

**观察**：刚才的梯度是 −11,021，α 是 0.5，所以 θ₀ 从 0 变为 5,511。直线一下子靠近了那些房子，J 下降了 78%。</translation>
    </message>
    <message>
        <source>Every house has a say</source>
        <translation>每套房子都有发言权</translation>
    </message>
    <message>
        <source>Where does the gradient, g for short, come from? Each house adds a share: its error times its x, divided by the 7 houses. For θ₀ the x is x₀, which is always 1.

**Try:** Read along one row, then find the totals at the bottom. Press → and look again.

**Notice:** At first every prediction is 0, so every error is negative, and the shares of g₀ add up to −11,021. After one step the errors are smaller, and the total is −4,477.</source>
        <translation>梯度（简记为 g）从何而来？每套房子都贡献一份：它的误差乘以它的 x，再除以房子总数 7。对 θ₀ 来说，x 就是 x₀，恒等于 1。

**试一试**：沿着一行读过去，再找到底部的合计。按 → 后再看一遍。

**观察**：起初所有预测值都是 0，所以误差全为负，对 g₀ 的贡献合计为 −11,021。走一步后误差变小，合计变为 −4,477。</translation>
    </message>
    <message>
        <source>All the way down</source>
        <translation>一路走到底</translation>
    </message>
    <message>
        <source>Gradient descent is that one step, repeated. The dashed line in **Fit** is the best line there is. When descent reaches it, we say that the run has *converged*.

**Try:** Press **Play** and watch the line, the path and the cost together.

**Notice:** The steps shrink although α never changes, because the bowl flattens near the bottom. Descent converges in 487 steps. The banner at the top gives the result in dollars and square feet: price = 1,772 + 28.777 × area.</source>
        <translation>梯度下降就是不断重复这一步。**拟合**中的虚线是最好的那条直线。下降到达它时，我们就说这次运行*收敛*了。

**试一试**：点击**播放**，同时观察直线、路径和代价。

**观察**：虽然 α 始终不变，步子却越来越小，因为碗在接近底部时变平了。下降用 487 步收敛。顶部的结论栏以美元和平方英尺给出结果：price = 1,772 + 28.777 × area，即由面积算出价格。</translation>
    </message>
    <message>
        <source>The intercept that never moved</source>
        <translation>纹丝不动的截距</translation>
    </message>
    <message>
        <source>It looks finished</source>
        <translation>看起来已经完成了</translation>
    </message>
    <message>
        <source>The same houses, but now the area stays in square feet, from 150 to 600. Such large numbers need a tiny learning rate: α is 0.000001, written 1e-6. We take 50 steps.

**Try:** Press **Play**, and watch only the line and the cost curve.

**Notice:** The line settles among the houses and the cost goes flat. It is tempting to call this done. Yet the banner says that the run stopped early.</source>
        <translation>还是那些房子，但这次面积保持以平方英尺计，从 150 到 600。这么大的数需要极小的学习率：α 取 0.000001，写作 1e-6。我们走 50 步。

**试一试**：点击**播放**，只看直线和代价曲线。

**观察**：直线停在房子中间，代价曲线也变平了，很容易让人以为大功告成。可结论栏却说这次运行过早停止了。</translation>
    </message>
    <message>
        <source>Look at the numbers</source>
        <translation>看看数字</translation>
    </message>
    <message>
        <source>The *slope* θ₁ is the price of one more square foot. The *intercept* θ₀ is the line’s height at zero area. The **Model** tab shows both beside their exact values. The slope is 33.4 and should be 28.8. The intercept is 0.1 and should be 1,772.

**Try:** In the sidebar, change the number of steps beside **Stop** to 1,000,000.

**Notice:** Even now the intercept is only 257. The slope stays too steep, to make up for it.</source>
        <translation>*斜率* θ₁ 是每多一平方英尺的价钱。*截距* θ₀ 是面积为零时直线的高度。**模型**标签页把两者与精确解并排列出。斜率是 33.4，应为 28.8。截距是 0.1，应为 1,772。

**试一试**：在侧栏中，把**停止**旁边的步数改为 1,000,000。

**观察**：即便如此，截距也才到 257。为了弥补它，斜率仍然偏陡。</translation>
    </message>
    <message>
        <source>One α for two scales</source>
        <translation>一个 α，两种尺度</translation>
    </message>
    <message>
        <source>In the gradient, each error is multiplied by the area for θ₁, but only by 1 for θ₀. So the **Step** tab shows a gradient hundreds of times as large for θ₁. The bowl is a narrow valley: descent drops to its floor, then crawls along it.

**Try:** Hurry θ₀ along: enter 0.0001 as the **Learning rate α**, then press **Play**.

**Notice:** The run *diverges*: θ₁ overshoots further at every step. An α that is safe for θ₁ is far too small for θ₀.</source>
        <translation>求梯度时，对 θ₁，每个误差要乘以面积；对 θ₀，却只乘以 1。所以**单步**标签页中 θ₁ 的梯度是 θ₀ 的几百倍。这只碗是一条狭窄的山谷：先迅速落到谷底，再沿谷底慢慢爬。

**试一试**：催一催 θ₀：在**学习率 α** 中输入 0.0001，然后点击**播放**。

**观察**：运行*发散*了：θ₁ 每一步都冲得更远。对 θ₁ 安全的 α，对 θ₀ 来说实在太小。</translation>
    </message>
    <message>
        <source>The cure is scaling</source>
        <translation>解决之道是缩放</translation>
    </message>
    <message>
        <source>*Scaling* shifts and shrinks the area until its values are about as large as the intercept’s 1. The bowl turns round, and one α suits both θ. Here is the stuck run again, with **Equal axes** on to show the valley’s true shape.

**Try:** Press **Scale the features** in the banner.

**Notice:** Now α can be 0.3, and the path heads straight for the star. It converges in 61 steps, and the banner’s intercept is 1,772. So never trust a flat cost curve alone.</source>
        <translation>*特征缩放*把面积平移并缩小，直到它的值与截距的 1 大小相当。碗变圆了，一个 α 就能兼顾两个 θ。这里还是那次卡住的运行，已打开**等比例**，以显示山谷的真实形状。

**试一试**：点击结论栏中的**缩放特征**。

**观察**：现在 α 可以取 0.3，路径直奔星号。它用 61 步收敛，结论栏中的截距是 1,772。所以，绝不要只因代价曲线变平就下结论。</translation>
    </message>
    <message>
        <source>Many features</source>
        <translation>多个特征</translation>
    </message>
    <message>
        <source>More columns, more θ</source>
        <translation>列越多，θ 越多</translation>
    </message>
    <message>
        <source>A *feature* is a column that we predict from. This table has n = 3 features and m = 200 rows; x⁽ⁱ⁾ means row i. Each feature gets its own θ:

hθ(x) = θ₀ + θ₁x₁ + θ₂x₂ + θ₃x₃

**Try:** In the menu at the top of **Fit**, choose **Line: x₂**, then **Line: x₃**.

**Notice:** Each view shows one feature, with the others held at their averages. The line’s slope is that feature’s θ. The contours, too, show only a slice: two θ of the four.</source>
        <translation>*特征*就是用来做预测的列。这张表有 n = 3 个特征、m = 200 行；x⁽ⁱ⁾ 表示第 i 行。每个特征都有自己的 θ：

hθ(x) = θ₀ + θ₁x₁ + θ₂x₂ + θ₃x₃

**试一试**：在**拟合**顶部的菜单中，先选**拟合线：x₂**，再选**拟合线：x₃**。

**观察**：每个视图只显示一个特征，其余特征取均值。直线的斜率就是该特征的 θ。等高线也只是一个切面：四个 θ 中的两个。</translation>
    </message>
    <message>
        <source>All θ move at once</source>
        <translation>所有 θ 同时更新</translation>
    </message>
    <message>
        <source>The rule is the same for every θⱼ, where j counts the features. The update is *simultaneous*: first work out every gradient from the old θ, and only then change them all.

**Try:** Compare the columns **θ now** and **θ next**, then press →.

**Notice:** All of **θ next** becomes **θ now** together, with θ₁ at 1.577. Had we changed θ₀ first and used it for θ₁’s gradient, θ₁ would be 1.429: a common bug, and a different step.</source>
        <translation>每个 θⱼ 的规则都一样，j 是特征的编号。更新是*同步*的：先用旧的 θ 算出所有梯度，然后才一起修改。

**试一试**：比较**当前 θ** 和**新 θ** 两列，然后按 →。

**观察**：整列**新 θ** 一起变成**当前 θ**，其中 θ₁ 为 1.577。假如先改 θ₀，再用它求 θ₁ 的梯度，θ₁ 就会是 1.429：这是常见的错误，走出的是另一步。</translation>
    </message>
    <message>
        <source>One matrix product</source>
        <translation>一次矩阵乘法</translation>
    </message>
    <message>
        <source>Stack the rows into a matrix X, with a first column of ones for θ₀. Then Xθ is every prediction, and Xθ − y every error. Xᵀ is X with rows and columns swapped. This *vectorised* form gives the whole gradient g:

g = Xᵀ(Xθ − y) / m

**Try:** Note g, then switch from **As matrices** to **Each θ**.

**Notice:** The ∂J/∂θ column holds the same numbers, starting with −15.87. In code, this form needs no loop and is simultaneous by itself.</source>
        <translation>把各行叠成矩阵 X，第一列全是一，对应 θ₀。于是 Xθ 就是所有预测值，Xθ − y 就是所有误差。Xᵀ 是 X 的转置，即行列互换。这种*向量化*形式一次给出整个梯度 g：

g = Xᵀ(Xθ − y) / m

**试一试**：记下 g，然后从**矩阵形式**切换到**各个 θ**。

**观察**：∂J/∂θ 一列是同样的数，第一个是 −15.87。写成代码时，这种形式不需要循环，而且天然就是同步更新。</translation>
    </message>
    <message>
        <source>Recover the recipe</source>
        <translation>还原配方</translation>
    </message>
    <message>
        <source>This table was made from

y = 4 + 3x₁ + 4x₂ + 5x₃

plus a little random noise. Descent is not told that: it sees only the rows. **Fit** now plots each prediction against the actual y.

**Try:** Press **Play** and follow the curves in **Each θ**.

**Notice:** The dots gather on the diagonal, and θ settles at 4.03, 3.03, 3.93 and 4.99. The small misses come from the noise, so more steps would not remove them.</source>
        <translation>这张表是由

y = 4 + 3x₁ + 4x₂ + 5x₃

加上少量随机噪声生成的。梯度下降并不知情：它只看得到各行数据。**拟合**现在画的是每个预测值与实际 y 的对照。

**试一试**：点击**播放**，留意**各个 θ** 中的曲线。

**观察**：各点聚拢到对角线上，θ 稳定在 4.03、3.03、3.93 和 4.99。这点偏差来自噪声，再多走几步也消除不了。</translation>
    </message>
    <message>
        <source>Scaling: from ravine to bowl</source>
        <translation>特征缩放：从峡谷到圆碗</translation>
    </message>
    <message>
        <source>A ravine</source>
        <translation>一道峡谷</translation>
    </message>
    <message>
        <source>We predict price from area (49 to 391 m²) and bedrooms (1 to 5). A small change in area’s θ₁ moves the predictions a lot. The same change in bedrooms’ θ₂ hardly matters. So the bowl is a *ravine*: steep across, almost flat along.

**Try:** Press **Play**. Then press **Equal axes** to see the true shape.

**Notice:** The path bounces from wall to wall and barely advances toward the star. After 100 steps θ₂ is 0.25. It should be 29.</source>
        <translation>我们用面积（49 至 391 m²）和卧室数（1 至 5）预测价格。面积的 θ₁ 稍有变化，预测值就大幅变动；卧室数的 θ₂ 同样变化，却几乎没有影响。所以这只碗成了*峡谷*：横向陡峭，纵向几乎是平的。

**试一试**：点击**播放**，再点击**等比例**看看真实形状。

**观察**：路径在两壁间来回弹跳，几乎没有向星号前进。100 步后 θ₂ 是 0.25，而它应为 29。</translation>
    </message>
    <message>
        <source>No α can fix it</source>
        <translation>哪个 α 都无济于事</translation>
    </message>
    <message>
        <source>The *condition number*, under the α slider, compares how sharply the bowl curves in its steepest and flattest directions. A round bowl has 1. This one has 6.18e5, which means 618,000.

**Try:** Raise the **Learning rate α** a little, from 3e-5 to 4e-5. Then go back to 3e-5, and set **Stop** to **At the minimum**.

**Notice:** The larger α diverges. The smaller one needs about 6,700,000 steps. The steep direction limits α, and the flat direction sets the wait.</source>
        <translation>α 滑块下方的*条件数*，是碗在最陡与最平方向上弯曲程度之比。圆碗的条件数是 1。这只碗是 6.18e5，即 618,000。

**试一试**：把**学习率 α** 稍微调大，从 3e-5 改为 4e-5。然后改回 3e-5，并把**停止**设为**到达最小值时**。

**观察**：较大的 α 发散了，较小的则需要约 6,700,000 步。陡的方向限制了 α，平的方向决定了要等多久。</translation>
    </message>
    <message>
        <source>A rounder bowl</source>
        <translation>更圆的碗</translation>
    </message>
    <message>
        <source>*Z-score* scaling subtracts each feature’s mean μ and divides by its *standard deviation* σ, its typical distance from the mean:

x′ = (x − μ) / σ

Both features now have the same spread.

**Try:** Press **Play**.

**Notice:** The condition number is 1.92, and descent converges in 86 steps. The bowl is still slightly oval, because larger houses tend to have more bedrooms. Scaling cannot remove that.</source>
        <translation>*标准化*是把每个特征减去均值 μ，再除以*标准差* σ，即它与均值的典型距离：

x′ = (x − μ) / σ

现在两个特征的离散程度相同了。

**试一试**：点击**播放**。

**观察**：条件数是 1.92，下降用 86 步收敛。碗仍略呈椭圆，因为房子越大，卧室往往越多。这是缩放消除不了的。</translation>
    </message>
    <message>
        <source>Other scalings, same model</source>
        <translation>缩放不同，模型相同</translation>
    </message>
    <message>
        <source>There are other ways to scale, and each shows its formula in the sidebar. In the **Model** tab, θ belongs to the scaled features. The *coefficient* beside it is converted back to the table’s own units.

**Try:** Under **Scaling**, choose **Min–max**, then **Divide by max**.

**Notice:** They take 1,266 and 1,852 steps, against 86 for Z-score. θ changes, but the coefficients stay: 1.53 for each m² and 29 for each bedroom. Scaling changes the journey, and leaves the answer alone.</source>
        <translation>缩放还有别的方法，侧栏会显示各自的公式。在**模型**标签页中，θ 对应缩放后的特征，旁边的*系数*则已换算回表格的原始单位。

**试一试**：在**缩放**下，先选**最小–最大归一化**，再选**除以最大值**。

**观察**：它们分别需要 1,266 步和 1,852 步，而标准化只要 86 步。θ 变了，系数却没变：每 m² 为 1.53，每间卧室为 29。缩放改变的是路程，而不是答案。</translation>
    </message>
    <message>
        <source>Choosing the learning rate α</source>
        <translation>选择学习率 α</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>太小</translation>
    </message>
    <message>
        <source>The learning rate α sets the length of each step. To find a good one, climb a *ladder* of values, each about three times the last: 0.01, 0.03, 0.1, 0.3, 1. We start at the bottom.

**Try:** Press **Play**. Then enter 0.03 as the **Learning rate α**.

**Notice:** J falls at every step, but slowly: the banner counts 11,900 steps. One rung up, it counts 3,961. While α is small, tripling it cuts the wait to a third.</source>
        <translation>学习率 α 决定每一步的长短。要找到合适的值，可以沿*阶梯*逐级尝试，每级约为上一级的三倍：0.01、0.03、0.1、0.3、1。我们从最低一级开始。

**试一试**：点击**播放**，然后在**学习率 α** 中输入 0.03。

**观察**：J 每一步都在下降，但很慢：结论栏显示需要 11,900 步。上一级台阶后是 3,961 步。α 较小时，把它增至三倍，等待就缩短到三分之一。</translation>
    </message>
    <message>
        <source>About right</source>
        <translation>恰到好处</translation>
    </message>
    <message>
        <source>Now α is 0.3. The cost curve is your guide: with a good α it drops quickly, never rises, and levels off at the minimum.

**Try:** Press → a few times, then **Play**.

**Notice:** The first few steps reach the valley floor, and the rest follow it smoothly to the star. The run converges in 388 steps. On the α slider, this value lies in the zone marked smooth.</source>
        <translation>现在 α 是 0.3。代价曲线就是你的向导：α 合适时，它迅速下降，从不回升，最后在最小值处变平。

**试一试**：按几次 →，再点击**播放**。

**观察**：头几步就到了谷底，其余各步沿谷底平稳地走向星号。运行用 388 步收敛。在 α 滑块上，这个值位于标有“平稳”的区域。</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>来回振荡</translation>
    </message>
    <message>
        <source>With α = 0.9, a step is so long that it crosses the valley and lands on the far wall. It still lands a little lower than it began.

**Try:** Press → several times. Then enter 0.93 as the **Learning rate α**.

**Notice:** The line swings above and below the dots, and the path zigzags. At 0.9 it still arrives, in 250 steps. At 0.93 it needs 1,051. So near the edge, a larger α is slower.</source>
        <translation>α = 0.9 时，步子大到越过山谷，落在对面的谷壁上。不过落点仍比起点略低。

**试一试**：多按几次 →，然后在**学习率 α** 中输入 0.93。

**观察**：直线在各点上下摆动，路径呈锯齿形。取 0.9 时仍能到达，用了 250 步；取 0.93 时则要 1,051 步。可见接近上限时，α 越大反而越慢。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Every bowl has a *limit* for α, shown under the slider. Here it is 0.94, and α = 1 is just above it. Each step lands higher on the far wall, where the slope is steeper, so the next is longer still.

**Try:** Press → several times. When you have seen enough, press **Use a safe α** in the banner.

**Notice:** Above the limit, J rises at every step: the run *diverges*. The safe α, 0.1, converges. If your cost keeps growing, lower α first.</source>
        <translation>每只碗都有一个 α 的*上限*，显示在滑块下方。这里是 0.94，而 α = 1 刚好超过它。每一步都落在对面谷壁的更高处，那里坡更陡，于是下一步更大。

**试一试**：多按几次 →。看够了，就点击结论栏中的**改用安全的 α**。

**观察**：超过上限后，J 每一步都在上升：运行*发散*了。安全的 α 是 0.1，它能收敛。如果代价不断增大，先把 α 调小。</translation>
    </message>
    <message>
        <source>The whole ladder</source>
        <translation>整个阶梯</translation>
    </message>
    <message>
        <source>Here are all five rungs for 40 steps. Four are *pinned*, kept on screen for comparison; this run has α = 0.3. The cost axis is logarithmic: equal distances mean equal ratios.

**Try:** Find the curve that climbs, and the one that falls fastest. On your own data, **Race** and then **The α ladder** draws such a picture.

**Notice:** The best rung, 0.3, is the one just below the first that diverges. So climb until J grows, then step back down.</source>
        <translation>这里是全部五级各走 40 步的结果。其中四个已*固定*，留在屏幕上供比较；本次运行的 α = 0.3。代价轴是对数轴：距离相等表示比值相等。

**试一试**：找出上升的那条曲线和下降最快的那条。对你自己的数据，点击**竞速**再选 **α 阶梯**，就能画出这样的图。

**观察**：最好的一级是 0.3，恰在第一个发散的值之下。所以，逐级往上试，直到 J 增大，再退回一级。</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>何时停止</translation>
    </message>
    <message>
        <source>Stop when J barely changes?</source>
        <translation>J 几乎不变就停？</translation>
    </message>
    <message>
        <source>We predict home values in 506 Boston districts. A popular rule stops when a step changes J by less than a *threshold* ε, here 0.001. To judge the result, use R²: it is 1 for a perfect fit, and 0 for always guessing the average.

**Try:** Find R² in the banner. Then change ε, the number beside **Stop**, to 1e-6.

**Notice:** The rule stopped at step 25 with R² = −1.27, worse than guessing. The tighter one reaches 0.62. The best fit has 0.73.</source>
        <translation>我们来预测波士顿 506 个街区的房价。一种常用的规则是：某一步使 J 的变化小于*阈值* ε 时就停止，这里 ε 取 0.001。结果好坏用 R² 判断：完美拟合为 1，总是猜均值则为 0。

**试一试**：在结论栏中找到 R²。然后把**停止**旁边的数 ε 改为 1e-6。

**观察**：这条规则在第 25 步就停了，R² = −1.27，还不如猜均值。更严的阈值能达到 0.62，而最佳拟合是 0.73。</translation>
    </message>
    <message>
        <source>Small steps fool the threshold</source>
        <translation>小步子会骗过阈值</translation>
    </message>
    <message>
        <source>J can change little for two reasons: descent has arrived, or it is moving slowly. A threshold cannot tell which. This is the same run, with ε = 0.001.

**Try:** Make the **Learning rate α** ten times smaller: 0.0009.

**Notice:** Now the rule stops at step 1, with J far above the dashed minimum. The right ε depends on α and on the units of J, so no one value suits every problem.</source>
        <translation>J 变化很小有两种原因：已经到达，或者走得太慢。阈值分不清是哪一种。这还是那次运行，ε = 0.001。

**试一试**：把**学习率 α** 缩小到十分之一：0.0009。

**观察**：现在规则在第 1 步就停了，J 远高于虚线所示的最小值。合适的 ε 取决于 α 和 J 的单位，所以没有哪个值适合所有问题。</translation>
    </message>
    <message>
        <source>Stop after a fixed count?</source>
        <translation>走够固定步数就停？</translation>
    </message>
    <message>
        <source>Another popular rule takes a set number of steps, here 1,500. The cost curve has nearly levelled off, yet R² is only 0.54. The contours, a slice, centre on the star only when every θ arrives.

**Try:** Change the number beside **Stop** to 15,000. In the **Model** tab, compare each coefficient with its exact value.

**Notice:** R² is now 0.72, close to the best. But the coefficient of CRIM, the crime rate, is −0.063 and should be −0.121. Good predictions arrive long before good coefficients.</source>
        <translation>另一种常用的规则是走固定的步数，这里是 1,500 步。代价曲线几乎已经变平，R² 却只有 0.54。等高线只是一个切面，要等每个 θ 都到达，它才会以星号为中心。

**试一试**：把**停止**旁边的数改为 15,000。在**模型**标签页中，把每个系数与精确解比一比。

**观察**：R² 现在是 0.72，已接近最佳。但犯罪率 CRIM 的系数是 −0.063，而它应为 −0.121。预测变准，远早于系数变准。</translation>
    </message>
    <message>
        <source>Stop at the truth</source>
        <translation>真正到达才停</translation>
    </message>
    <message>
        <source>For linear regression the lowest cost, J\*, can be worked out exactly. So Thetascope can stop when θ has truly arrived. The curve now shows J − J\*, the cost still to lose, on a logarithmic axis.

**Try:** Under **Scaling**, choose **Z-score**, and press **Auto** beside α.

**Notice:** The wait drops from 483,723 steps to 10,162: no fixed count suits both. Where J\* is unknown, run ten times as long and see whether θ still moves.</source>
        <translation>对线性回归，最低代价 J\* 可以精确算出。所以 Thetascope 能在 θ 真正到达时才停止。曲线现在用对数轴显示 J − J\*，即还能降低的代价。

**试一试**：在**缩放**下选择**标准化**，再点击 α 旁边的**自动**。

**观察**：所需步数从 483,723 降到 10,162：没有哪个固定步数能兼顾两者。不知道 J\* 时，可以运行十倍的步数，看 θ 是否还在变。</translation>
    </message>
    <message>
        <source>Batch: every row, every step</source>
        <translation>批量：每一步都读所有行</translation>
    </message>
    <message>
        <source>So far, each step has read all the rows. That is *batch* descent. One pass through the rows is called an *epoch*, so batch descent takes one step in each. This table has 100 rows, and we allow 5 epochs.

**Try:** Press → until the run ends.

**Notice:** Each step points straight downhill, but reading 500 rows has bought only 5 steps. J is still 9.11, and its minimum is 0.144.</source>
        <translation>到目前为止，每一步都读取所有行，这叫*批量*梯度下降。把所有行过一遍称为一*轮*，所以批量梯度下降每轮只走一步。这张表有 100 行，我们让它跑 5 轮。

**试一试**：连续按 →，直到运行结束。

**观察**：每一步都正对着下坡方向，但读了 500 行只换来 5 步。J 仍有 9.11，而最小值是 0.144。</translation>
    </message>
    <message>
        <source>Stochastic: one row a step</source>
        <translation>随机：每一步读一行</translation>
    </message>
    <message>
        <source>*Stochastic* means random. This descent shuffles the rows, then takes a step after each single one. The diamond in **Fit** marks the row in use. α is the same as before.

**Try:** Press → a few times, then **Play**.

**Notice:** Each row pulls its own way, so the path staggers, and some steps go uphill. But after one epoch, at step 100, J is already 0.148. From there it jitters around the star.</source>
        <translation>*随机*梯度下降先把各行随机打乱，然后每读一行就走一步。**拟合**中的菱形标出了正在使用的那一行。α 与之前相同。

**试一试**：按几次 →，再点击**播放**。

**观察**：每一行各拉向一方，所以路径摇摇晃晃，有些步还会上坡。但一轮之后，即第 100 步，J 已降到 0.148。此后它就在星号附近抖动。</translation>
    </message>
    <message>
        <source>Mini-batch: a few rows a step</source>
        <translation>小批量：每一步读几行</translation>
    </message>
    <message>
        <source>*Mini-batch* descent lies between the two. Here each step averages 10 rows, so much of their noise cancels.

**Try:** Press **Play**. When it ends, set **Batch size** to 2, then to 50.

**Notice:** With 10 rows the path is nearly straight, and J ends at 0.145. With 2 it is rougher. With 50 it is smooth, but 5 epochs give only 10 steps, and J is left at 3.27.</source>
        <translation>*小批量*梯度下降介于两者之间。这里每一步对 10 行取平均，大部分噪声便相互抵消了。

**试一试**：点击**播放**。结束后，把**批量大小**设为 2，再设为 50。

**观察**：每批 10 行时路径几乎是直的，J 最终为 0.145。取 2 时更曲折。取 50 时很平滑，但 5 轮只有 10 步，J 还停在 3.27。</translation>
    </message>
    <message>
        <source>The noise floor</source>
        <translation>噪声下限</translation>
    </message>
    <message>
        <source>With a constant α, stochastic descent never settles: even at the star, each row pulls it away. The level at which J hovers is its *noise floor*. The curve shows J − J\*, the cost above the minimum.

**Try:** Press **Decay α** in the banner. The run then goes on, with an automatic α that shrinks.

**Notice:** Long early steps cover the distance, and short late ones calm the jitter. J − J\* ends more than 1,000 times lower.</source>
        <translation>α 不变时，随机梯度下降永远停不下来：即使到了星号，每一行也会把它拉开。J 徘徊的那个水平就是*噪声下限*。曲线显示的是 J − J\*，即高出最小值的代价。

**试一试**：点击结论栏中的**衰减 α**，运行会继续下去，并改用逐渐变小的自动 α。

**观察**：前期的大步用来赶路，后期的小步平息抖动。最终 J − J\* 不到原来的 1,000 分之一。</translation>
    </message>
    <message>
        <source>These 24 points follow a noisy wave. We fit 18 and *hold out* the 6 rings, to test the model on points it has never seen. A straight line cannot follow the wave: it *underfits*.

**Try:** Set **Degree** to 3. This adds x² and x³ as features, making a *polynomial*. The banner centres them, as powers of x − 3.

**Notice:** The curve bends. In the **Model** tab the typical error, RMSE, falls from 0.56 to 0.26. The held-out RMSE falls too, from 0.72 to 0.36.</source>
        <translation>这 24 个点来自带噪声的波形。我们拟合其中 18 个，*留出* 6 个圆环，用模型从未见过的点来检验它。直线跟不上波形：它*欠拟合*了。

**试一试**：把**次数**设为 3。这会加入 x² 和 x³ 作为特征，构成*多项式*。结论栏把它们中心化，写成 x − 3 的各次幂。

**观察**：曲线弯了。在**模型**标签页中，典型误差 RMSE 从 0.56 降到 0.26。留出集 RMSE 也从 0.72 降到 0.36。</translation>
    </message>
    <message>
        <source>When each pays</source>
        <translation>各有所长</translation>
    </message>
    <message>
        <source>This race counts rows read, the usual price of a step. This run is the mini-batch one. As a rule of thumb, use batch below about 2,000 rows, and mini-batches of 64 to 1,024 above that. Stochastic suits rows that arrive one at a time.

**Try:** See which curve is lowest at the very start, around 2,000 rows read, and at the end.

**Notice:** Stochastic leads first, then mini-batch. Batch starts slowest, but has no noise floor, and passes them both.</source>
        <translation>这场竞速比的是已读行数，通常用它衡量一步的开销。本次运行是小批量。按经验，少于约 2,000 行用批量，更多则用 64 至 1,024 行的小批量。随机则适合逐行到来的数据。

**试一试**：看看在刚开始、已读约 2,000 行以及结束时，哪条曲线最低。

**观察**：随机先领先，随后是小批量。批量起步最慢，但没有噪声下限，最终超过两者。</translation>
    </message>
    <message>
        <source>Descent against the normal equation</source>
        <translation>梯度下降与正规方程</translation>
    </message>
    <message>
        <source>Boston, row by row</source>
        <translation>逐行看波士顿</translation>
    </message>
    <message>
        <source>Each of these 506 rows is a district of Boston in the 1970s. From 12 features we predict MEDV, its median home value in thousands of dollars. Every row has two dots: its actual value, and the prediction at this step.

**Try:** Press **Play**.

**Notice:** The predictions start at 0, then rise and take on the shape of the data. Descent converges after 10,162 steps, but the picture hardly changes after the first 200.</source>
        <translation>这 506 行中的每一行都是 1970 年代波士顿的一个街区。我们用 12 个特征预测 MEDV，即该街区的房价中位数，单位为千美元。每行有两个点：实际值，以及这一步的预测值。

**试一试**：点击**播放**。

**观察**：预测值从 0 开始上升，逐渐呈现出数据的形状。下降在 10,162 步后收敛，但前 200 步之后画面就几乎不变了。</translation>
    </message>
    <message>
        <source>The answer without steps</source>
        <translation>不用迭代的答案</translation>
    </message>
    <message>
        <source>At the bottom of the bowl the gradient is zero. Solving that for θ gives the *normal equation*:

θ = (XᵀX)⁻¹Xᵀy

X holds the features and a column of ones. The ⁻¹ is the matrix version of dividing.

**Try:** Note the coefficients that descent found. Then, under **Solver**, press **Normal equation**.

**Notice:** They do not change, and R² stays at 0.7343. Both methods find the bottom of the same bowl. This one needs no α and no steps.</source>
        <translation>碗底的梯度为零。由此解出 θ，就得到*正规方程*：

θ = (XᵀX)⁻¹Xᵀy

X 包含各个特征，外加全是一的一列。⁻¹ 表示求逆，相当于矩阵的除法。

**试一试**：记下梯度下降求得的系数。然后在**求解器**下点击**正规方程**。

**观察**：系数没有变，R² 仍是 0.7343。两种方法找到的是同一只碗的碗底，而这一种不需要 α，也不用迭代。</translation>
    </message>
    <message>
        <source>No scaling needed</source>
        <translation>无需缩放</translation>
    </message>
    <message>
        <source>Now scaling is off. TAX runs up to 711 while CHAS is only 0 or 1, so the bowl is a ravine. After 10,000 steps, descent has an R² of −0.02: no better than guessing the average.

**Try:** Press **Normal equation**.

**Notice:** R² is 0.7343 again. So why ever descend? The equation’s work grows with the cube of the number of features, which hurts once there are many thousands. And most other models have no such equation.</source>
        <translation>现在关闭了缩放。TAX 高达 711，CHAS 却只取 0 或 1，所以这只碗是一道峡谷。走了 10,000 步，梯度下降的 R² 才 −0.02：并不比猜均值强。

**试一试**：点击**正规方程**。

**观察**：R² 又回到了 0.7343。那为什么还要梯度下降？正规方程的计算量随特征数的立方增长，特征成千上万时就吃不消了。而且大多数其他模型没有这样的方程。</translation>
    </message>
    <message>
        <source>Exact is not perfect</source>
        <translation>精确不等于完美</translation>
    </message>
    <message>
        <source>This is the exact fit: no other θ has a lower cost. Still, its typical error, the *root mean squared error* or RMSE, is 4.7 thousand dollars.

**Try:** Find the actual values along the top edge. Then, in the menu at the top of **Fit**, choose **Predicted against actual**.

**Notice:** 16 districts sit at exactly 50, where the records were capped, and the model predicts too little for all of them. No solver can mend that. It takes better data or a better model.</source>
        <translation>这就是精确解：没有别的 θ 代价更低。即便如此，它的典型误差，即*均方根误差* RMSE，仍有 4.7 千美元。

**试一试**：找到排在顶边的那些实际值。然后在**拟合**顶部的菜单中选择**预测值对实际值**。

**观察**：有 16 个街区恰好是 50，因为记录在此封顶，而模型对它们的预测全都偏低。任何求解器都无能为力，这需要更好的数据或更好的模型。</translation>
    </message>
    <message>
        <source>Overfitting and the L2 penalty</source>
        <translation>过拟合与 L2 惩罚</translation>
    </message>
    <message>
        <source>Too simple</source>
        <translation>太简单</translation>
    </message>
    <message>
        <source>Too flexible</source>
        <translation>太灵活</translation>
    </message>
    <message>
        <source>If degree 3 is good, is more better? Each new power lets the curve bend once more, and can only lower the error on the fitted points.

**Try:** Set **Degree** to 9, then to 12.

**Notice:** RMSE falls from 0.26 to 0.19 and 0.16. But the held-out RMSE climbs from 0.36 to 1.03 and 6.51. The curve is chasing the noise: it *overfits*. It misses worst at the left edge, beyond the fitted points.</source>
        <translation>既然 3 次不错，是不是越高越好？每增加一个幂，曲线就能多弯一次，在拟合点上的误差只会更小。

**试一试**：把**次数**设为 9，再设为 12。

**观察**：RMSE 从 0.26 降到 0.19 和 0.16，留出集 RMSE 却从 0.36 升到 1.03 和 6.51。曲线在追逐噪声：它*过拟合*了。在左端、拟合点的范围之外，它错得最厉害。</translation>
    </message>
    <message>
        <source>A price on large θ</source>
        <translation>让大的 θ 付出代价</translation>
    </message>
    <message>
        <source>These wild bends need huge θ that nearly cancel: the largest is 476 in size. The *L2 penalty* adds λ/2m · Σθ² to the cost, leaving out θ₀. Its strength λ (“lambda”) sets the price of a large θ.

**Try:** Open **More** at the foot of the sidebar, and set **L2 penalty λ** to 0.1.

**Notice:** The degree is still 12, but the curve is calm, and the largest θ is 1.4 in size. The held-out RMSE falls from 6.51 to 0.34.</source>
        <translation>这些剧烈的弯曲要靠几乎相互抵消的巨大 θ：最大的绝对值达 476。*L2 惩罚*给代价加上 λ/2m · Σθ²，其中不含 θ₀。它的强度 λ（读作“兰姆达”）决定大的 θ 要付出多少代价。

**试一试**：展开侧栏底部的**更多**，把 **L2 惩罚 λ** 设为 0.1。

**观察**：次数仍是 12，曲线却平缓了，θ 的绝对值最大只有 1.4。留出集 RMSE 从 6.51 降到 0.34。</translation>
    </message>
    <message>
        <source>Too much of a cure</source>
        <translation>矫枉过正</translation>
    </message>
    <message>
        <source>The penalty trades a close fit for a calm curve, and can go too far. Here λ is 0.1, and the held-out RMSE is 0.34.

**Try:** Under **More**, set **L2 penalty λ** to 1, then 10, then 100.

**Notice:** The curve flattens, and the held-out RMSE rises to 0.45, 0.73 and 0.84. The model underfits again. So choose the degree and λ by the error on held-out points, never by the error on the fitted ones.</source>
        <translation>惩罚是用贴合程度换取曲线的平缓，也可能做过头。这里 λ 是 0.1，留出集 RMSE 是 0.34。

**试一试**：在**更多**下，把 **L2 惩罚 λ** 依次设为 1、10、100。

**观察**：曲线越来越平，留出集 RMSE 升到 0.45、0.73 和 0.84。模型又欠拟合了。所以，要根据留出点上的误差来选择次数和 λ，绝不要根据拟合点上的误差。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables, setups and models</source>
        <translation>表格、方案和模型</translation>
    </message>
    <message>
        <source>Skipped as titles, units or comments: line {lines}.</source>
        <translation>第 {lines} 行是标题、单位或注释，已跳过。</translation>
    </message>
    <message>
        <source>Skipped as totals or footnotes: line {lines}.</source>
        <translation>第 {lines} 行是合计或脚注，已跳过。</translation>
    </message>
    <message>
        <source>Choose the degree</source>
        <translation>自动选择次数</translation>
    </message>
    <message>
        <source>Choose a penalty</source>
        <translation>自动选择惩罚</translation>
    </message>
    <message>
        <source>With {parameters:,} parameters for {rows:,} rows it follows their noise, so it does far worse on new rows.</source>
        <translation>{rows:,} 行数据用了 {parameters:,} 个参数，模型把噪声也学了进去，所以在新数据上差得多。</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation>另有 {count:,} 个</translation>
    </message>
    <message>
        <source>“{target}” is exactly {sum}. If it was worked out that way, the fit has learnt nothing new.</source>
        <translation>“{target}”恰好等于 {sum}。如果它本来就是这样算出来的，那么拟合并没有学到新东西。</translation>
    </message>
    <message>
        <source>The target is only ever {low} or {high}. That is classification, which a line does badly: it can predict beyond them.</source>
        <translation>目标只有 {low} 和 {high} 两种取值。这是分类问题，直线做不好：预测值可能超出这个范围。</translation>
    </message>
    <message>
        <source>Gaps cost {dropped:,} of {rows:,} rows: {columns}.</source>
        <translation>{rows:,} 行中有 {dropped:,} 行因缺失值被丢弃：{columns}。</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填补缺失值</translation>
    </message>
    <message>
        <source>With {parameters:,} parameters for {rows:,} rows it may be following their noise.</source>
        <translation>{rows:,} 行数据用了 {parameters:,} 个参数，模型可能把噪声也学了进去。</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Give a number that the code printed: θ, a cost, a prediction or a log.</source>
        <translation>请给出代码输出的数字：θ、代价、预测值或日志。</translation>
    </message>
    <message>
        <source>Your code is right</source>
        <translation>你的代码是对的</translation>
    </message>
    <message>
        <source>Mistakes are replayed for plain batch descent, stochastic descent in the file&apos;s order and the normal equation, without an L1 penalty. Here the numbers were only compared with Thetascope&apos;s own run, whose order of rows may differ from yours.</source>
        <translation>只有普通批量下降、按文件顺序的随机下降和正规方程（均不带 L1 惩罚）才会重演各种错误。这里只把数字与 Thetascope 自己的运行作了比较，其行顺序可能与你的不同。</translation>
    </message>
    <message>
        <source>These numbers cannot be checked</source>
        <translation>无法检查这些数字</translation>
    </message>
    <message>
        <source>Your code is right, but it did not run as stated</source>
        <translation>你的代码是对的，但实际设置与所说的不同</translation>
    </message>
    <message>
        <source>Some mistakes would print the same here, so these numbers do not rule them out.</source>
        <translation>有些错误在这里会输出同样的数字，因此还不能排除它们。</translation>
    </message>
    <message>
        <source>A known mistake prints these numbers</source>
        <translation>有一种已知错误会输出这些数字</translation>
    </message>
    <message>
        <source>{count} explanations print these same numbers</source>
        <translation>有 {count} 种解释都会输出这些数字</translation>
    </message>
    <message>
        <source>Too few digits to tell</source>
        <translation>位数太少，无法判断</translation>
    </message>
    <message>
        <source>Each of these prints such numbers, but so might others. Print at least six digits, and state α, the number of steps and the scaling.</source>
        <translation>下面每一种都会输出这样的数字，但别的情况也可能如此。请至少输出六位数字，并说明 α、步数和缩放方式。</translation>
    </message>
    <message>
        <source>NaN and infinity do not tell which mistake it is</source>
        <translation>仅凭 NaN 和无穷大无法判断是哪种错误</translation>
    </message>
    <message>
        <source>The numbers overflowed, or something was divided by zero. Each of these would do that.</source>
        <translation>数值溢出了，或者出现了除以零。下面每一种都会造成这种结果。</translation>
    </message>
    <message>
        <source>θ has a column for each row of the data, as happens when an (m, 1) array meets an (m,) one.</source>
        <translation>数据的每一行都对应 θ 的一列；(m, 1) 数组与 (m,) 数组运算时就会这样。</translation>
    </message>
    <message>
        <source>A random start cannot be replayed. Start from zeros, or state the start.</source>
        <translation>随机起点无法重演。请从零开始，或给出起点。</translation>
    </message>
    <message>
        <source>Make sure that the data, α, the number of steps, the start and the scaling are those that the code ran with.</source>
        <translation>请确认数据、α、步数、起点和缩放方式与代码实际使用的一致。</translation>
    </message>
    <message>
        <source>To stay quick, not every combination was tried. Stating more settings, or using fewer rows or features, leaves time for more.</source>
        <translation>为了保持快速，没有尝试所有组合。给出更多设置，或减少行数、特征数，就能尝试更多。</translation>
    </message>
    <message>
        <source>Neither right code nor a known mistake prints these numbers</source>
        <translation>正确的代码和已知的错误都不会输出这些数字</translation>
    </message>
    <message>
        <source>θ by itself fits a known mistake, but the other numbers do not.</source>
        <translation>单看 θ 符合一种已知错误，但其他数字不符合。</translation>
    </message>
    <message>
        <source>θ is what right code prints, so look at the lines that print the other numbers.</source>
        <translation>θ 与正确代码的输出一致，请检查输出其他数字的那几行。</translation>
    </message>
    <message>
        <source>The log agrees with right code until step {step:,}.</source>
        <translation>日志在第 {step:,} 步之前与正确的代码一致。</translation>
    </message>
    <message>
        <source>The first four digits or more are those of right code. So small a difference may come from 32-bit floats, or from rounded means and SDs.</source>
        <translation>至少前四位数字与正确的代码一致。这么小的差别可能来自 32 位浮点数，或四舍五入过的均值和标准差。</translation>
    </message>
    <message>
        <source>Print θ after one step and after two, where mistakes show best. With α = {alpha} and {formula}, right code gives:</source>
        <translation>请输出走一步和走两步之后的 θ，错误在那里最明显。当 α = {alpha}、{formula} 时，正确的代码得到：</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>{symbol} at step {step:,}</source>
        <translation>第 {step:,} 步的 {symbol}</translation>
    </message>
    <message>
        <source>Final {symbol}</source>
        <translation>最终的 {symbol}</translation>
    </message>
    <message>
        <source>Replaying mistakes</source>
        <translation>正在重演错误</translation>
    </message>
    <message>
        <source>Mistakes are not replayed with an L1 penalty.</source>
        <translation>带 L1 惩罚时不重演错误。</translation>
    </message>
    <message>
        <source>This model has no room for that mistake. Pick another.</source>
        <translation>这个模型不可能出现该错误。请另选一个。</translation>
    </message>
    <message>
        <source>This table has too many rows to replay that mistake.</source>
        <translation>这张表行数太多，无法重演该错误。</translation>
    </message>
    <message>
        <source>With these settings it prints what right code prints. Try fewer steps, or another scaling.</source>
        <translation>在这些设置下，它的输出与正确的代码相同。试试减少步数，或换一种缩放方式。</translation>
    </message>
    <message>
        <source>What this mistake does to your data</source>
        <translation>这个错误对你的数据有什么影响</translation>
    </message>
    <message>
        <source>Its steps are numbered from 0, and printed after the update.</source>
        <translation>它的步数从 0 开始编号，并在更新之后输出。</translation>
    </message>
    <message>
        <source>It prints what it worked out just before that step&apos;s update.</source>
        <translation>它输出的是该步更新之前算出的值。</translation>
    </message>
    <message>
        <source>Its θ is in the file&apos;s own units, not for the scaled features.</source>
        <translation>它的 θ 使用文件原来的单位，而不是针对缩放后的特征。</translation>
    </message>
    <message>
        <source>It prints the intercept last, as w and then b.</source>
        <translation>它把截距放在最后输出，即先 w 后 b。</translation>
    </message>
    <message>
        <source>It prints the slopes only, without the intercept.</source>
        <translation>它只输出斜率，没有截距。</translation>
    </message>
    <message>
        <source>MATLAB printed a common factor above θ, such as 1.0e+05 *, which was left off.</source>
        <translation>MATLAB 在 θ 上方输出了公共因子（如 1.0e+05 *），但被漏掉了。</translation>
    </message>
    <message>
        <source>The cost that it prints leaves out the penalty.</source>
        <translation>它输出的代价不含惩罚项。</translation>
    </message>
    <message>
        <source>The prediction was made from θ as printed, which is rounded.</source>
        <translation>预测值是用输出的 θ 算的，而那是四舍五入过的。</translation>
    </message>
    <message>
        <source>The prediction is multiplied by 1,000.</source>
        <translation>预测值乘以了 1,000。</translation>
    </message>
    <message>
        <source>The prediction is multiplied by 10,000.</source>
        <translation>预测值乘以了 10,000。</translation>
    </message>
    <message>
        <source>The prediction is on the fitted scale, with the target&apos;s transform not undone.</source>
        <translation>预测值处于拟合所用的尺度，没有还原目标的变换。</translation>
    </message>
    <message>
        <source>Right code, run with other settings</source>
        <translation>代码正确，但用了别的设置</translation>
    </message>
    <message>
        <source>Right code.</source>
        <translation>正确的代码。</translation>
    </message>
    <message>
        <source>Print α, the number of steps and the start just before the loop.</source>
        <translation>请在循环开始前输出 α、步数和起点。</translation>
    </message>
    <message>
        <source>Its powers and products are taken about the means, as Thetascope&apos;s are.</source>
        <translation>它的幂和乘积以均值为中心，与 Thetascope 的做法相同。</translation>
    </message>
    <message>
        <source>No scaling was stated, and the numbers fit with none.</source>
        <translation>没有说明缩放方式，这些数字符合不缩放的情形。</translation>
    </message>
    <message>
        <source>No scaling was stated, and the numbers fit {formula}.</source>
        <translation>没有说明缩放方式，这些数字符合 {formula}。</translation>
    </message>
    <message>
        <source>The numbers are those of the exact fit, which the normal equation or a long enough run gives.</source>
        <translation>这些数字就是精确解，用正规方程或足够长的运行都能得到。</translation>
    </message>
    <message>
        <source>It ran with α = {alpha}, not {stated}.</source>
        <translation>实际使用的是 α = {alpha}，而不是 {stated}。</translation>
    </message>
    <message>
        <source>No α was stated, and α = {alpha} fits.</source>
        <translation>没有说明 α，α = {alpha} 符合。</translation>
    </message>
    <message>
        <source>The number of steps was {steps:,}, not {stated:,}.</source>
        <translation>实际步数是 {steps:,}，而不是 {stated:,}。</translation>
    </message>
    <message>
        <source>No number of steps was stated, and {steps:,} fits.</source>
        <translation>没有说明步数，{steps:,} 步符合。</translation>
    </message>
    <message>
        <source>It started from θ = {start}.</source>
        <translation>它的起点是 θ = {start}。</translation>
    </message>
    <message>
        <source>At these digits, other settings fit too.</source>
        <translation>就这些位数而言，别的设置也符合。</translation>
    </message>
    <message>
        <source>θ is not updated all at once</source>
        <translation>θ 没有同时更新</translation>
    </message>
    <message>
        <source>Work out the whole gradient first, and only then change θ.</source>
        <translation>先算出完整的梯度，然后再改变 θ。</translation>
    </message>
    <message>
        <source>The gradient has the wrong factor</source>
        <translation>梯度的系数不对</translation>
    </message>
    <message>
        <source>Divide the sum by m, the number of rows, exactly once. Another factor acts as another α.</source>
        <translation>把总和除以行数 m，且只除一次。换一个系数就相当于换了 α。</translation>
    </message>
    <message>
        <source>A θ gets what belongs to another</source>
        <translation>某个 θ 用了别的 θ 的量</translation>
    </message>
    <message>
        <source>Each θⱼ starts from its own value, and its gradient multiplies the errors by its own xⱼ.</source>
        <translation>每个 θⱼ 都从自己的值出发，它的梯度是误差乘以它自己的 xⱼ。</translation>
    </message>
    <message>
        <source>The predictions are never updated</source>
        <translation>预测值从未更新</translation>
    </message>
    <message>
        <source>Compute the predictions inside the loop, from the latest θ.</source>
        <translation>在循环内部用最新的 θ 计算预测值。</translation>
    </message>
    <message>
        <source>The sum is not reset</source>
        <translation>累加和没有清零</translation>
    </message>
    <message>
        <source>Set the sum back to zero before each gradient is added up.</source>
        <translation>每次累加梯度之前，先把和清零。</translation>
    </message>
    <message>
        <source>The step goes uphill</source>
        <translation>这一步在往上走</translation>
    </message>
    <message>
        <source>Subtract the gradient, and take each error as prediction minus target.</source>
        <translation>应减去梯度，误差应为预测值减目标值。</translation>
    </message>
    <message>
        <source>θ moves inside the loop over the rows</source>
        <translation>θ 在遍历各行的循环里就被更新了</translation>
    </message>
    <message>
        <source>Add up the gradient over all the rows, and change θ once, after that loop.</source>
        <translation>先对所有行累加梯度，在该循环结束后只更新一次 θ。</translation>
    </message>
    <message>
        <source>A column meets a flat array</source>
        <translation>列向量与一维数组混用</translation>
    </message>
    <message>
        <source>Give the arrays one shape. An (m, 1) array with an (m,) one makes an m × m table of every pair.</source>
        <translation>让数组的形状一致。(m, 1) 数组与 (m,) 数组运算，会两两组合成 m × m 的表。</translation>
    </message>
    <message>
        <source>θ is kept in an integer array</source>
        <translation>θ 存放在整数数组里</translation>
    </message>
    <message>
        <source>Make θ an array of floats.</source>
        <translation>把 θ 改成浮点数数组。</translation>
    </message>
    <message>
        <source>The number of steps is not the stated one</source>
        <translation>步数与所说的不同</translation>
    </message>
    <message>
        <source>Set θ to its start just before the loop, and let the loop run once for each step.</source>
        <translation>在循环开始前把 θ 设为起点，并让循环每步恰好执行一次。</translation>
    </message>
    <message>
        <source>The first row is lost</source>
        <translation>第一行丢失了</translation>
    </message>
    <message>
        <source>Read the file so that its first row of numbers counts as data.</source>
        <translation>读文件时要把第一行数字也当作数据。</translation>
    </message>
    <message>
        <source>The model has no intercept</source>
        <translation>模型没有截距</translation>
    </message>
    <message>
        <source>Add a column of ones to X, after any scaling.</source>
        <translation>在缩放之后，给 X 加上一列常数项。</translation>
    </message>
    <message>
        <source>x and y are swapped</source>
        <translation>x 和 y 颠倒了</translation>
    </message>
    <message>
        <source>Take y from the target&apos;s column, and X from the others.</source>
        <translation>y 取目标所在的列，X 取其余各列。</translation>
    </message>
    <message>
        <source>The scaling is not the stated one</source>
        <translation>缩放方式与所说的不同</translation>
    </message>
    <message>
        <source>Scale each column as stated, by its own figures. A θ holds only for the scaling that it was found with.</source>
        <translation>按所说的方式，用每列自己的统计量缩放该列。θ 只适用于求出它时所用的缩放。</translation>
    </message>
    <message>
        <source>The prediction is not scaled like the training data</source>
        <translation>预测时的缩放与训练数据不一致</translation>
    </message>
    <message>
        <source>Treat a new row exactly as the training rows were, with their figures, and undo any scaling of the target.</source>
        <translation>新的一行要与训练数据作完全相同的处理，使用训练数据的统计量，并还原目标的缩放。</translation>
    </message>
    <message>
        <source>The cost has another formula</source>
        <translation>代价用了别的公式</translation>
    </message>
    <message>
        <source>Square each error, add the squares, and divide by 2m.</source>
        <translation>把每个误差平方，求和，再除以 2m。</translation>
    </message>
    <message>
        <source>“{name}” is over {most} MB, the limit for a log. Its first rows are enough.</source>
        <translation>“{name}”超过了日志的上限 {most} MB。只用开头几行就够了。</translation>
    </message>
    <message>
        <source>“{name}” cannot be read: {reason}.</source>
        <translation>无法读取“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>“{name}” is not text. Save the log as CSV.</source>
        <translation>“{name}”不是文本文件。请把日志保存为 CSV。</translation>
    </message>
    <message>
        <source>Each θⱼ&apos;s gradient is computed from the θ that have already moved in this step.</source>
        <translation>计算每个 θⱼ 的梯度时，用到了这一步里已经更新过的 θ。</translation>
    </message>
    <message>
        <source>The slopes move first, and the intercept&apos;s gradient is computed from the new slopes.</source>
        <translation>斜率先更新，截距的梯度是用新的斜率算的。</translation>
    </message>
    <message>
        <source>The intercept moves first, and the slopes&apos; gradient is computed from the new intercept.</source>
        <translation>截距先更新，斜率的梯度是用新的截距算的。</translation>
    </message>
    <message>
        <source>The θ move one by one from the last, each with a gradient from those already moved.</source>
        <translation>各个 θ 从最后一个起逐个更新，每个梯度都用到了已经更新过的 θ。</translation>
    </message>
    <message>
        <source>The gradient&apos;s sum is not divided by m.</source>
        <translation>梯度的总和没有除以 m。</translation>
    </message>
    <message>
        <source>The gradient has 2/m for 1/m. That suits a cost without the ½, and doubles α.</source>
        <translation>梯度用 2/m 代替了 1/m。这适用于不带 ½ 的代价，相当于把 α 加倍。</translation>
    </message>
    <message>
        <source>The gradient keeps the cost&apos;s 1/2m, though the ½ cancels. That halves α.</source>
        <translation>梯度保留了代价中的 1/2m，其实 ½ 已经约掉。这相当于把 α 减半。</translation>
    </message>
    <message>
        <source>The gradient is divided by m twice.</source>
        <translation>梯度被 m 除了两次。</translation>
    </message>
    <message>
        <source>The gradient is twice the sum, and is not divided by m.</source>
        <translation>梯度是总和的两倍，而且没有除以 m。</translation>
    </message>
    <message>
        <source>The sum is divided by the number of columns, not of rows, as when X is transposed.</source>
        <translation>总和除以的是列数而不是行数；X 被转置时就会这样。</translation>
    </message>
    <message>
        <source>The sum is divided by the number of cells in X, not of rows.</source>
        <translation>总和除以的是 X 的元素个数，而不是行数。</translation>
    </message>
    <message>
        <source>The sum is divided by the number of features, not of rows.</source>
        <translation>总和除以的是特征数，而不是行数。</translation>
    </message>
    <message>
        <source>The errors are not multiplied by x, so every θ gets the intercept&apos;s gradient.</source>
        <translation>误差没有乘以 x，所以每个 θ 得到的都是截距的梯度。</translation>
    </message>
    <message>
        <source>The gradients of all the θ are added into one number, which every θ gets.</source>
        <translation>所有 θ 的梯度被加成了一个数，每个 θ 用的都是它。</translation>
    </message>
    <message>
        <source>The gradients are in the reverse order of the θ.</source>
        <translation>梯度的顺序与 θ 的顺序相反。</translation>
    </message>
    <message>
        <source>Every θ gets the gradient of {other}.</source>
        <translation>每个 θ 用的都是 {other} 的梯度。</translation>
    </message>
    <message>
        <source>Every slope gets the gradient of {other}.</source>
        <translation>每个斜率用的都是 {other} 的梯度。</translation>
    </message>
    <message>
        <source>The gradients of the slopes are added into one number, which every slope gets.</source>
        <translation>各斜率的梯度被加成了一个数，每个斜率用的都是它。</translation>
    </message>
    <message>
        <source>Every θ is updated from {other}, not from its own value.</source>
        <translation>每个 θ 都是从 {other} 更新的，而不是从它自己的值。</translation>
    </message>
    <message>
        <source>{own} gets the gradient of {other}.</source>
        <translation>{own} 用的是 {other} 的梯度。</translation>
    </message>
    <message>
        <source>{own} is updated from {other}, not from its own value.</source>
        <translation>{own} 是从 {other} 更新的，而不是从它自己的值。</translation>
    </message>
    <message>
        <source>{own} is updated from the new {other}, not from its own value.</source>
        <translation>{own} 是从新的 {other} 更新的，而不是从它自己的值。</translation>
    </message>
    <message>
        <source>The predictions are computed once, before the loop, so every step is the first again.</source>
        <translation>预测值只在循环之前算了一次，所以每一步都在重复第一步。</translation>
    </message>
    <message>
        <source>The sum is not reset between steps, so each step adds all the earlier gradients.</source>
        <translation>累加和在各步之间没有清零，所以每一步都加上了之前所有的梯度。</translation>
    </message>
    <message>
        <source>The sum is not reset between steps, so it starts from the last gradient.</source>
        <translation>累加和在各步之间没有清零，所以它从上一步的梯度开始累加。</translation>
    </message>
    <message>
        <source>The sum is not reset between one θ and the next, so each gets the earlier ones&apos; gradients too.</source>
        <translation>累加和在各个 θ 之间没有清零，所以每个 θ 还加上了前面各个 θ 的梯度。</translation>
    </message>
    <message>
        <source>The gradient is added to θ, or the errors are y − h, so the cost climbs.</source>
        <translation>梯度被加到了 θ 上，或者误差写成了 y − h，所以代价不断上升。</translation>
    </message>
    <message>
        <source>θ moves after each row, by α/m times that row&apos;s gradient.</source>
        <translation>每处理一行 θ 就更新一次，幅度是 α/m 乘以该行的梯度。</translation>
    </message>
    <message>
        <source>θ moves after each row, by α times that row&apos;s gradient. That is stochastic descent.</source>
        <translation>每处理一行 θ 就更新一次，幅度是 α 乘以该行的梯度。这其实是随机梯度下降。</translation>
    </message>
    <message>
        <source>The update is inside the loop that adds up the gradient, so θ moves by each partial sum.</source>
        <translation>更新写在了累加梯度的循环里面，所以 θ 按每个部分和都更新了一次。</translation>
    </message>
    <message>
        <source>θ is an array of integers, so each update loses its fraction.</source>
        <translation>θ 是整数数组，所以每次更新都丢掉了小数部分。</translation>
    </message>
    <message>
        <source>In the gradient, every row&apos;s prediction is compared with every row&apos;s y.</source>
        <translation>计算梯度时，每一行的预测值都与所有行的 y 作了比较。</translation>
    </message>
    <message>
        <source>In the gradient, every row&apos;s error is multiplied by every row&apos;s x.</source>
        <translation>计算梯度时，每一行的误差都与所有行的 x 相乘了。</translation>
    </message>
    <message>
        <source>In the cost, every row&apos;s prediction is compared with every row&apos;s y.</source>
        <translation>计算代价时，每一行的预测值都与所有行的 y 作了比较。</translation>
    </message>
    <message>
        <source>The errors are an m × m table, so θ grows to m columns, each fitted to one row&apos;s y.</source>
        <translation>误差成了 m × m 的表，于是 θ 变成了 m 列，每列只拟合某一行的 y。</translation>
    </message>
    <message>
        <source>The loop takes one step too few.</source>
        <translation>循环少走了一步。</translation>
    </message>
    <message>
        <source>The loop takes one step too many.</source>
        <translation>循环多走了一步。</translation>
    </message>
    <message>
        <source>Only one step counts: the loop returns early, or each step starts from the first θ.</source>
        <translation>只有一步起了作用：循环提前返回了，或者每一步都从最初的 θ 出发。</translation>
    </message>
    <message>
        <source>The loop was run {times} times over without resetting θ, as a notebook cell can be.</source>
        <translation>循环被重复运行了 {times} 遍而 θ 没有重置，反复运行笔记本单元格时就会这样。</translation>
    </message>
    <message>
        <source>The first row of data is read as a header, so one row is missing.</source>
        <translation>第一行数据被当成了表头，所以少了一行。</translation>
    </message>
    <message>
        <source>X has no column of ones, so the fit is forced through the origin.</source>
        <translation>X 没有常数列，所以拟合被迫经过原点。</translation>
    </message>
    <message>
        <source>The column of ones is all zeros, as centring leaves it, so the intercept never moves.</source>
        <translation>常数列全成了零（中心化就会这样），所以截距始终不动。</translation>
    </message>
    <message>
        <source>The column of ones is scaled too. Its SD is 0, so it turns into NaN.</source>
        <translation>常数列也被缩放了。它的标准差是 0，所以变成了 NaN。</translation>
    </message>
    <message>
        <source>The target and {feature} have changed places.</source>
        <translation>目标和 {feature} 互换了位置。</translation>
    </message>
    <message>
        <source>The first column is taken for the target, and the target for a feature.</source>
        <translation>第一列被当成了目标，而目标被当成了特征。</translation>
    </message>
    <message>
        <source>The features are scaled as {formula}.</source>
        <translation>特征按 {formula} 缩放。</translation>
    </message>
    <message>
        <source>The run uses X as it was read, not scaled.</source>
        <translation>运行时用的是刚读入的 X，没有缩放。</translation>
    </message>
    <message>
        <source>The features are z-scores, with the SD that divides by m, as NumPy&apos;s std does.</source>
        <translation>特征经过标准化，标准差除以 m，与 NumPy 的 std 相同。</translation>
    </message>
    <message>
        <source>The features are z-scores, with the SD that divides by m − 1, as std does in MATLAB and pandas.</source>
        <translation>特征经过标准化，标准差除以 m − 1，与 MATLAB 和 pandas 的 std 相同。</translation>
    </message>
    <message>
        <source>All the features are scaled by one set of figures, taken over the whole matrix.</source>
        <translation>所有特征都用同一组统计量缩放，而这组统计量取自整个矩阵。</translation>
    </message>
    <message>
        <source>One mean, taken over the whole matrix, is used for all the features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One SD or range, taken over the whole matrix, is used for all the features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features and the column of ones are scaled by one set of figures, taken over them all.</source>
        <translation>各特征连同常数列都用同一组统计量缩放，而这组统计量取自它们全体。</translation>
    </message>
    <message>
        <source>The features and the target are scaled by one set of figures, taken over the whole table.</source>
        <translation>特征和目标都用同一组统计量缩放，而这组统计量取自整张表。</translation>
    </message>
    <message>
        <source>The target is scaled too, so θ and J are in its scaled units.</source>
        <translation>目标也被缩放了，所以 θ 和 J 用的是缩放后的单位。</translation>
    </message>
    <message>
        <source>The target is not scaled.</source>
        <translation>目标没有被缩放。</translation>
    </message>
    <message>
        <source>The column&apos;s figures, such as min and max, are recomputed while it is being overwritten.</source>
        <translation>一边覆盖这一列，一边重新计算它的最小值、最大值等统计量。</translation>
    </message>
    <message>
        <source>The column&apos;s spread is recomputed while it is being overwritten.</source>
        <translation>一边覆盖这一列，一边重新计算它的离散程度。</translation>
    </message>
    <message>
        <source>The scaled features are written into an array of integers, which drops their fractions.</source>
        <translation>缩放后的特征被写进了整数数组，小数部分丢失了。</translation>
    </message>
    <message>
        <source>θ is for scaled features, but the new row is not scaled.</source>
        <translation>θ 针对的是缩放后的特征，但新的一行没有缩放。</translation>
    </message>
    <message>
        <source>The scaled new row is kept in an array of integers, which drops its fractions.</source>
        <translation>缩放后的新行存放在整数数组里，小数部分丢失了。</translation>
    </message>
    <message>
        <source>The new row is divided by the scale, but nothing is subtracted first.</source>
        <translation>新的一行只做了除法，之前没有做减法。</translation>
    </message>
    <message>
        <source>Brackets are missing where the new row is scaled.</source>
        <translation>缩放新的一行时少了括号。</translation>
    </message>
    <message>
        <source>The new row is scaled by its own figures, not by those of the training columns.</source>
        <translation>新的一行是用它自己的统计量缩放的，而不是训练数据各列的统计量。</translation>
    </message>
    <message>
        <source>The new row is turned into z-scores, but θ was found for features scaled otherwise, or not at all.</source>
        <translation>新的一行做了标准化，但求 θ 时特征用的是别的缩放方式，或者没有缩放。</translation>
    </message>
    <message>
        <source>Every input is scaled by the figures of {feature}.</source>
        <translation>所有输入都是用 {feature} 的统计量缩放的。</translation>
    </message>
    <message>
        <source>Each input is scaled by another feature&apos;s figures.</source>
        <translation>每个输入都是用另一个特征的统计量缩放的。</translation>
    </message>
    <message>
        <source>The target was scaled, and the prediction is not converted back to its units.</source>
        <translation>目标经过缩放，但预测值没有换算回原来的单位。</translation>
    </message>
    <message>
        <source>The cost has no ½. It is the mean squared error, which is twice J.</source>
        <translation>代价少了 ½。这是均方误差，是 J 的两倍。</translation>
    </message>
    <message>
        <source>The cost is not divided by m.</source>
        <translation>代价没有除以 m。</translation>
    </message>
    <message>
        <source>The cost is the bare sum of squares, without 1/2m.</source>
        <translation>代价只是平方和，没有乘以 1/2m。</translation>
    </message>
    <message>
        <source>1 / 2 * m has no brackets, so the cost is multiplied by m, not divided.</source>
        <translation>1 / 2 * m 少了括号，所以代价是乘以 m，而不是除以 m。</translation>
    </message>
    <message>
        <source>The errors in the cost are not squared.</source>
        <translation>代价中的误差没有平方。</translation>
    </message>
    <message>
        <source>The cost squares the sum of the errors, not each error.</source>
        <translation>代价是对误差之和平方，而不是对每个误差平方。</translation>
    </message>
    <message>
        <source>The cost squares the mean of the errors, not each error.</source>
        <translation>代价是对误差的平均值平方，而不是对每个误差平方。</translation>
    </message>
    <message>
        <source>The log has {count} columns, which cannot be step, J and a θ of {size} numbers. Name them in a first row: step, J, theta0, theta1, …</source>
        <translation>日志有 {count} 列，不可能是步数、J 和含 {size} 个数的 θ。请在第一行写上列名：step, J, theta0, theta1, …</translation>
    </message>
    <message>
        <source>The log has “{text}” for a step number.</source>
        <translation>日志中的步数写成了“{text}”。</translation>
    </message>
    <message>
        <source>No θ or cost was found in what was printed. Give θ as in -3.63, 1.17.</source>
        <translation>在输出中没有找到 θ 或代价。请像 -3.63, 1.17 这样给出 θ。</translation>
    </message>
    <message>
        <source>The log has no column of J or θ.</source>
        <translation>日志中没有 J 或 θ 的列。</translation>
    </message>
    <message>
        <source>The θ that were printed are not all of one length.</source>
        <translation>输出的各个 θ 长度不一致。</translation>
    </message>
    <message>
        <source>“{text}” is not one number.</source>
        <translation>“{text}”不是单个数字。</translation>
    </message>
    <message>
        <source>This model&apos;s θ has {size} numbers ({terms}), and {given} were given. Check that the data and its features are those that the code used.</source>
        <translation>这个模型的 θ 有 {size} 个数（{terms}），但给出了 {given} 个。请确认数据及其特征与代码所用的一致。</translation>
    </message>
    <message>
        <source>Say at what the prediction was made: a value for {names}.</source>
        <translation>请说明预测所用的输入：给出 {names} 的值。</translation>
    </message>
    <message>
        <source>“{text}” is not a value of “{name}”, such as {example}.</source>
        <translation>“{text}”不是“{name}”的取值，取值应形如 {example}。</translation>
    </message>
    <message>
        <source>The checker takes at most {most} parameters, and this model has {size:,}.</source>
        <translation>检查最多支持 {most} 个参数，而这个模型有 {size:,} 个。</translation>
    </message>
    <message>
        <source>α = {alpha} is above the limit of {limit} for this data, so every step overshoots and θ grows without end. Lower α, or scale the features.</source>
        <translation>α = {alpha} 超过了这份数据的上限 {limit}，所以每一步都冲过头，θ 会无限增大。请减小 α，或缩放特征。</translation>
    </message>
    <message>
        <source>Descent has not converged by step {steps:,}. It is on its way to the exact fit, θ = {exact}.</source>
        <translation>到第 {steps:,} 步时下降还没有收敛，它正在走向精确解 θ = {exact}。</translation>
    </message>
    <message>
        <source>The features differ so much in size that it has all but stalled. Scaling them cures that.</source>
        <translation>各特征的大小相差悬殊，下降几乎停滞了。缩放特征即可解决。</translation>
    </message>
    <message>
        <source>This θ is for the scaled features. The same line in the file&apos;s own units has θ = {theta}.</source>
        <translation>这个 θ 针对的是缩放后的特征。同一条线在文件原来的单位下是 θ = {theta}。</translation>
    </message>
    <message>
        <source>NumPy&apos;s std divides by m, and that of MATLAB and pandas by m − 1. With the other one, right code prints θ = {theta}.</source>
        <translation>NumPy 的 std 除以 m，而 MATLAB 和 pandas 的除以 m − 1。若用另一种，正确的代码输出 θ = {theta}。</translation>
    </message>
    <message>
        <source>added: tick to use</source>
        <translation>新增：勾选后使用</translation>
    </message>
    <message>
        <source>This model has too many products for a workbook. Choose another format.</source>
        <translation>这个模型的乘积项太多，工作簿放不下。请换一种格式。</translation>
    </message>
    <message>
        <source>{term} needs {requirement}, but “{name}” is {value}.</source>
        <translation>{term} 需要{requirement}，但“{name}”是 {value}。</translation>
    </message>
    <message>
        <source>“{name}” has {count:,} different values, too many for a category.</source>
        <translation>“{name}”有 {count:,} 个不同的值，太多了，不能当作类别。</translation>
    </message>
    <message>
        <source>Solving the lasso</source>
        <translation>正在求解 Lasso</translation>
    </message>
    <message>
        <source>There is no row {row:,} to exclude: the table has {rows:,}.</source>
        <translation>无法排除第 {row:,} 行：表中只有 {rows:,} 行。</translation>
    </message>
    <message>
        <source>A formula has the target, then ~, then the terms: y ~ x + z.</source>
        <translation>公式先写目标，再写 ~，然后写各项：y ~ x + z。</translation>
    </message>
    <message>
        <source>The target is a column, or its log or sqrt.</source>
        <translation>目标只能是某一列，或它的 log、sqrt。</translation>
    </message>
    <message>
        <source>A formula has no function “{name}” here. It has log(x), sqrt(x), I(1/x), I(x^2), poly(x, 3) and factor(x).</source>
        <translation>这里的公式不支持函数“{name}”。可用的有 log(x)、sqrt(x)、I(1/x)、I(x^2)、poly(x, 3) 和 factor(x)。</translation>
    </message>
    <message>
        <source>A formula nests at most {most} brackets.</source>
        <translation>公式中的括号最多嵌套 {most} 层。</translation>
    </message>
    <message>
        <source>The formula ends too soon: a term or a bracket is missing.</source>
        <translation>公式不完整：缺少一项或一个括号。</translation>
    </message>
    <message>
        <source>The formula cannot be read from “{rest}” on. Terms are joined by +, -, : or *, and a name with blanks or signs goes in backticks: `floor area`.</source>
        <translation>公式从“{rest}”起无法读懂。各项之间用 +、-、: 或 * 连接；含空格或符号的列名要放在反引号里，如 `建筑 面积`。</translation>
    </message>
    <message>
        <source>A function takes a column as it is, and not {inner}.</source>
        <translation>函数只能作用于原始的列，不能作用于 {inner}。</translation>
    </message>
    <message>
        <source>The formula has over {most:,} terms, which is the limit.</source>
        <translation>公式的项数超过了上限 {most:,}。</translation>
    </message>
    <message>
        <source>A formula has at most {most:,} characters.</source>
        <translation>公式最多 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>“{text}” is not a row or a range. Rows count from 1, as in 5,9-12.</source>
        <translation>“{text}”不是行号或行的范围。行号从 1 开始，如 5,9-12。</translation>
    </message>
    <message>
        <source>At most {most:,} rows can be excluded.</source>
        <translation>最多只能排除 {most:,} 行。</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>values above 0</source>
        <translation>大于 0 的值</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>values of 0 or more</source>
        <translation>不小于 0 的值</translation>
    </message>
    <message>
        <source>Reciprocal</source>
        <translation>倒数</translation>
    </message>
    <message>
        <source>values other than 0</source>
        <translation>不为 0 的值</translation>
    </message>
    <message>
        <source>The number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The share of outliers</source>
        <translation>离群点比例</translation>
    </message>
    <message>
        <source>The correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>抽样编号</translation>
    </message>
    <message>
        <source>The set</source>
        <translation>数据组</translation>
    </message>
    <message>
        <source>A question has at most {most} choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer must be one of the question&apos;s choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question&apos;s tolerance cannot be below 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New table</source>
        <translation>新建表格</translation>
    </message>
    <message>
        <source>The pasted cells are {width:,} columns wide, and from “{name}” on there is room for {room:,}. Paste further left, or add columns first.</source>
        <translation>粘贴的单元格有 {width:,} 列，而从“{name}”起只放得下 {room:,} 列。请靠左粘贴，或先添加列。</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>正在粘贴</translation>
    </message>
    <message>
        <source>At most {most:,} cells can be pasted into a table. More can be pasted into the main window, as a table of their own.</source>
        <translation>一次最多向表格粘贴 {most:,} 个单元格。更多的可以粘贴到主窗口，成为单独的表格。</translation>
    </message>
    <message>
        <source>The pasted text is not a block of cells ({why}).</source>
        <translation>粘贴的文本不是一片单元格（{why}）。</translation>
    </message>
    <message>
        <source>The clipboard holds no cells.</source>
        <translation>剪贴板中没有单元格。</translation>
    </message>
    <message>
        <source>Nothing was pasted. Row {row:,} of “{name}”: {reason}</source>
        <translation>未粘贴任何内容。“{name}”的第 {row:,} 行：{reason}</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>正在交叉验证</translation>
    </message>
    <message>
        <source>With an L1 penalty, leave-one-out fits once for each row, and takes at most {most:,} rows. Use 10 folds.</source>
        <translation>有 L1 惩罚时，留一法要为每一行各拟合一次，所以最多支持 {most:,} 行。请改用 10 折。</translation>
    </message>
    <message>
        <source>There are too few rows to try with fewer.</source>
        <translation>行数太少，无法再减少行数来比较。</translation>
    </message>
    <message>
        <source>The model has too many terms for so many folds. Use fewer of either.</source>
        <translation>模型的项数和折数都太多，请减少其中之一。</translation>
    </message>
    <message>
        <source>The launcher cannot be changed: {reason}.</source>
        <translation>无法更改启动项：{reason}。</translation>
    </message>
    <message>
        <source>Thetascope is now among your apps.</source>
        <translation>Thetascope 已加入你的应用列表。</translation>
    </message>
    <message>
        <source>Thetascope already has a launcher. Renew it to make it start this copy.</source>
        <translation>Thetascope 已有启动项。更新后，它将启动当前这一份程序。</translation>
    </message>
    <message>
        <source>Renew</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The launcher was removed.</source>
        <translation>启动项已移除。</translation>
    </message>
    <message>
        <source>List Thetascope among your apps, and open setups with a double click?</source>
        <translation>要把 Thetascope 加入应用列表，并通过双击打开方案吗？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Thetascope was closed with unsaved work, from {when}.</source>
        <translation>Thetascope 上次关闭时有未保存的工作（{when}）。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>“{name}” has changed since the setup was saved. The same analysis can be run on today&apos;s file. Pinned runs are then fitted again, and edited or excluded rows go back to how the file has them.</source>
        <translation>方案保存后，“{name}”已有改动。可以对现在的文件做同样的分析：固定的运行会重新拟合，修改或排除过的行会恢复为文件中的样子。</translation>
    </message>
    <message>
        <source>Use today&apos;s file</source>
        <translation>使用现在的文件</translation>
    </message>
    <message>
        <source>Find the file…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Changes to the table</source>
        <translation>对表格的修改</translation>
    </message>
    <message>
        <source>Rows have the numbers that they had before any was removed. A setup keeps these changes, and the file that you opened is never written to.</source>
        <translation>行号以删除任何行之前为准。方案会保存这些修改，你打开的文件绝不会被改写。</translation>
    </message>
    <message>
        <source>Revert all</source>
        <translation>全部还原</translation>
    </message>
    <message>
        <source>Undo brings the changes back.</source>
        <translation>撤销即可找回这些修改。</translation>
    </message>
    <message>
        <source>Save as a new CSV…</source>
        <translation>另存为新的 CSV…</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page was deleted. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page that is being written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this one, with the scene on screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this page earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this page later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note under every page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write **bold**, *a term*, and formulas between dollar signs: {example}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a setup file, to hand out (Ctrl+S).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop writing, and see this page as a learner will.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a lesson from this scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget which questions have been answered, in every lesson?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget my progress…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint or explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You did it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict, the limit for α, the exact fit and the rest of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the results until it is answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown on request, and after a wrong answer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown once it is answered:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the right choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the right one:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far off it may be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learner may change:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right choice is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene already meets the goal. Set it back to where the learner starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick what the learner may change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>The model will show here when the run ends.</source>
        <translation>运行结束后，模型会显示在这里。</translation>
    </message>
    <message>
        <source>There is no finished run, and so no model.</source>
        <translation>没有已完成的运行，所以没有模型。</translation>
    </message>
    <message>
        <source>your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>with it</source>
        <translation>有此错误</translation>
    </message>
    <message>
        <source>right code</source>
        <translation>正确的代码</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Pick a known mistake, and see what it does to the open data.</source>
        <translation>选一个已知错误，看看它对当前数据有什么影响。</translation>
    </message>
    <message>
        <source>Watch a mistake</source>
        <translation>观察一个错误</translation>
    </message>
    <message>
        <source>Show the code in {language}.</source>
        <translation>用 {language} 显示代码。</translation>
    </message>
    <message>
        <source>These settings give no run to check against.</source>
        <translation>这些设置得不到可供对照的运行。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>1. Open the data that your code read. “{name}” is open now.</source>
        <translation>1. 打开你的代码所读的数据。现在打开的是“{name}”。</translation>
    </message>
    <message>
        <source>2. On the left, set the α, steps and scaling that it was meant to use, if you know them.</source>
        <translation>2. 如果知道，请在左侧设置代码本应使用的 α、步数和缩放方式。</translation>
    </message>
    <message>
        <source>3. Paste what it printed.</source>
        <translation>3. 粘贴代码的输出。</translation>
    </message>
    <message>
        <source>Thetascope replays right code and each known mistake until one prints your numbers. It never needs your code.</source>
        <translation>Thetascope 会逐一重演正确的代码和各种已知错误，直到有一种输出你的数字。它不需要你的代码。</translation>
    </message>
    <message>
        <source>Does your own gradient descent print other numbers?</source>
        <translation>你自己写的梯度下降，输出的数字对不上？</translation>
    </message>
    <message>
        <source>Paste it just as it is, like these</source>
        <translation>原样粘贴即可，例如</translation>
    </message>
    <message>
        <source>step {step}: θ = {theta}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to my numbers</source>
        <translation>回到我的数字</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误写法</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确写法</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止观察</translation>
    </message>
    <message>
        <source>Line against</source>
        <translation>直线的横轴</translation>
    </message>
    <message>
        <source>By row, as two lines</source>
        <translation>按行，画成两条折线</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>按类别着色</translation>
    </message>
    <message>
        <source>95% confidence band</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>95% prediction band</source>
        <translation>95% 预测带</translation>
    </message>
    <message>
        <source>Errors as squares</source>
        <translation>把误差画成正方形</translation>
    </message>
    <message>
        <source>The fit with the excluded rows</source>
        <translation>含已排除行的拟合</translation>
    </message>
    <message>
        <source>Draw each error as a square. J is half their mean area.</source>
        <translation>把每个误差画成正方形。J 是它们平均面积的一半。</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Let gradient descent go on from your line.</source>
        <translation>让梯度下降从你的直线出发。</translation>
    </message>
    <message>
        <source>Descend from here</source>
        <translation>从这里下降</translation>
    </message>
    <message>
        <source>Make J small.</source>
        <translation>让 J 尽量小。</translation>
    </message>
    <message>
        <source>✓ Very near the least, {least}</source>
        <translation>✓ 已非常接近最小值 {least}</translation>
    </message>
    <message>
        <source>{excess} above the least, {least}</source>
        <translation>比最小值 {least} 高 {excess}</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>L1 惩罚</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>多项式次数</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>训练行数</translation>
    </message>
    <message>
        <source>The error on rows that the fit has not seen</source>
        <translation>拟合时未见过的行上的误差</translation>
    </message>
    <message>
        <source>← and → take the next value, and Enter the best.</source>
        <translation>按 ← 或 → 选用相邻的值，按 Enter 选用最佳值。</translation>
    </message>
    <message>
        <source>What to vary. Click the plot to take a value; or use ← and →, and Enter for the best.</source>
        <translation>选择横轴。单击图即可选用该值；也可按 ← 或 →，或按 Enter 选用最佳值。</translation>
    </message>
    <message>
        <source>Each term&apos;s θ as the penalty grows.</source>
        <translation>各项的 θ 随惩罚增大的变化。</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>RMSE of {target}</source>
        <translation>{target} 的 RMSE</translation>
    </message>
    <message>
        <source>now {value}</source>
        <translation>当前 {value}</translation>
    </message>
    <message>
        <source>{axis} {value}: error {error}</source>
        <translation>{axis} {value}：误差 {error}</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>正在交叉验证…</translation>
    </message>
    <message>
        <source>There is no room for every panel. Choose one to show.</source>
        <translation>放不下所有面板，请选择要显示的面板。</translation>
    </message>
    <message>
        <source>coordinate descent</source>
        <translation>坐标下降</translation>
    </message>
    <message>
        <source>A model of {target} in {table}</source>
        <translation>{table} 中 {target} 的模型</translation>
    </message>
    <message>
        <source>{rows:,} rows, {columns:,} columns</source>
        <translation>{rows:,} 行，{columns:,} 列</translation>
    </message>
    <message>
        <source>Rows fitted</source>
        <translation>参与拟合的行</translation>
    </message>
    <message>
        <source>{count:,} more have an unseen category, and no score.</source>
        <translation>另有 {count:,} 行含有未见过的类别，未计入评分。</translation>
    </message>
    <message>
        <source>Rows held out</source>
        <translation>留出的行</translation>
    </message>
    <message>
        <source>{count:,}, for a missing value in:</source>
        <translation>{count:,} 行，因为这些列有缺失值：</translation>
    </message>
    <message>
        <source>Rows dropped</source>
        <translation>丢弃的行</translation>
    </message>
    <message>
        <source>Rows excluded</source>
        <translation>排除的行</translation>
    </message>
    <message>
        <source>Gaps filled in</source>
        <translation>已填补缺失值的列</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Notes from reading</source>
        <translation>读取说明</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>gradient descent with α = {alpha}, {steps:,} steps of {rows:,} rows</source>
        <translation>梯度下降，α = {alpha}，共 {steps:,} 步，每步 {rows:,} 行</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>{value}, chosen by cross-validation</source>
        <translation>{value}，由交叉验证选出</translation>
    </message>
    <message>
        <source>leaving out one row at a time</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>{count} folds</source>
        <translation>{count} 折</translation>
    </message>
    <message>
        <source>Outlying rows (studentized residual)</source>
        <translation>离群行（学生化残差）</translation>
    </message>
    <message>
        <source>Most influential rows</source>
        <translation>影响最大的行</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图</translation>
    </message>
    <message>
        <source>To repeat this fit</source>
        <translation>重现这次拟合</translation>
    </message>
    <message>
        <source>The table is in no file as it stands. Save a setup, which holds it.</source>
        <translation>当前的表格不在任何文件里。请保存方案，表格会包含在其中。</translation>
    </message>
    <message>
        <source>Made with Thetascope. Rows are numbered from 1, without the header.</source>
        <translation>由 Thetascope 生成。行号从 1 开始，不计表头。</translation>
    </message>
    <message>
        <source>Delete row {row:,}</source>
        <translation>删除第 {row:,} 行</translation>
    </message>
    <message>
        <source>The model as R writes it. a * b adds a product, I(x^2) a square, factor(x) uses a number as a category, and a dot is every other column. log(x) and sqrt(x) work on the target too.</source>
        <translation>用 R 的写法表示模型。a * b 加入乘积，I(x^2) 加入平方，factor(x) 把数值当作类别，一个点表示其余所有列。log(x) 和 sqrt(x) 也可用于目标。</translation>
    </message>
    <message>
        <source>More rows steady a fit, and cure overfitting.</source>
        <translation>行数越多，拟合越稳定，也能消除过拟合。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The standard deviation of the random error, in the target&apos;s units.</source>
        <translation>随机误差的标准差，单位与目标相同。</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>The share of the rows whose target lies far off.</source>
        <translation>目标值远远偏离的行所占的比例。</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Between the features. Near 1 the bowl becomes a ravine.</source>
        <translation>特征之间的相关系数。接近 1 时，圆碗会变成峡谷。</translation>
    </message>
    <message>
        <source>The same formula with other random numbers.</source>
        <translation>公式不变，换一组随机数。</translation>
    </message>
    <message>
        <source>New draw</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The sample as it was at first.</source>
        <translation>恢复示例最初的样子。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>As a category</source>
        <translation>当作类别</translation>
    </message>
    <message>
        <source>Add a power</source>
        <translation>加入幂次</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>Take the value with the least cross-validated error.</source>
        <translation>取交叉验证误差最小的值。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>These are new rows, without your changes. Undo brings those back.</source>
        <translation>这是新生成的数据，不含你的修改。撤销即可找回修改。</translation>
    </message>
    <message>
        <source>The table changed in the meantime. Please try again.</source>
        <translation>表格在此期间已有改动，请再试一次。</translation>
    </message>
    <message>
        <source>earlier data: {run}</source>
        <translation>先前数据：{run}</translation>
    </message>
    <message>
        <source>earlier data {number}: {run}</source>
        <translation>先前数据 {number}：{run}</translation>
    </message>
    <message>
        <source>… and {count:,} more rows</source>
        <translation>… 还有 {count:,} 行</translation>
    </message>
</context>
</TS>
