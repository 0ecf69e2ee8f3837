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
        <translation>批量梯度下降会非常慢。</translation>
    </message>
    <message>
        <source>Batch descent would not arrive within {cap:,} steps.</source>
        <translation>批量梯度下降在 {cap:,} 步内无法收敛。</translation>
    </message>
    <message>
        <source>Watch descent anyway</source>
        <translation>仍然查看下降过程</translation>
    </message>
    <message>
        <source>α = {alpha} is above the limit of {limit}, so each step overshoots further.</source>
        <translation>α = {alpha} 超过了上限 {limit}，所以每一步都冲得更远。</translation>
    </message>
    <message>
        <source>α = {alpha} is too large for this method: the steps overshoot and J grows.</source>
        <translation>对这种方法来说，α = {alpha} 太大了：每一步都冲过头，J 越来越大。</translation>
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
        <translation>每一批数据拉的方向都不同，所以 θ 在最小值附近来回晃动。</translation>
    </message>
    <message>
        <source>This rule&apos;s steps do not shrink with the gradient, so θ hovers.</source>
        <translation>这种更新规则的步长不会随梯度变小，所以 θ 一直来回晃动。</translation>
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
        <translation>达到阈值，运行停止：J 的变化很小，但还没到最小值。</translation>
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
        <translation>这种方法收敛得很慢。</translation>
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
        <translation>“{name}”的均值远大于它的波动幅度，所以它的 θ 和截距互相牵制。</translation>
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
        <translation>代价曲面成了一条狭长的山谷。</translation>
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
        <translation>正在准备求解</translation>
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
        <translation>加入“{name}”后，模型超过了 {most:,} 项的上限。请减少特征，或降低多项式次数。</translation>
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
        <translation>多项式次数为 {degree} 时，“{name}”的值必须在 ±{most:.0e} 以内，且跨度至少为 {least:.0e}。请更换单位或降低次数。</translation>
    </message>
    <message>
        <source>Two terms would both be called “{name}”. Rename or untick one.</source>
        <translation>有两项的名字都是“{name}”。请重命名或取消勾选其中一项。</translation>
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
        <translation>没有精确的上限，色带仅供参考。</translation>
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
        <translation>{rule} 不能可靠地处理 L1 惩罚。请改用：{others}。</translation>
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
        <source>The fitted square root is below 0 here, so the model does not hold.</source>
        <translation>此处拟合出的平方根小于 0，模型不再适用。</translation>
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
        <translation>“{name}”中的同上符号已按上一单元格读取。</translation>
    </message>
    <message>
        <source>In “{name}”, {code} was taken as a code for a missing value: line {lines}. To keep it, set the missing code to “none”.</source>
        <translation>“{name}”中的 {code} 被视为缺失值代码：第 {lines} 行。若要保留，请将缺失值代码设为“none”。</translation>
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
        <translation>编码是推测的：{name}。</translation>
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
        <translation>表头少一个名称，因此第一列被视为行名。</translation>
    </message>
    <message>
        <source>The file was read as having no header, so its columns are col1, col2, ….</source>
        <translation>文件按没有表头读取，各列名为 col1、col2、…。</translation>
    </message>
    <message>
        <source>The names were taken from the comment on line {line}.</source>
        <translation>列名取自第 {line} 行的注释。</translation>
    </message>
    <message>
        <source>The numbers on line {line} were read as names.</source>
        <translation>第 {line} 行的数字已作为列名读取。</translation>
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
        <translation>“{name}”中的 {text} 按含千位分隔符读取。</translation>
    </message>
    <message>
        <source>“{name}” was read as {unit}, in seconds.</source>
        <translation>“{name}”按 {unit} 读取，单位为秒。</translation>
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
        <translation>多余的引号括住了第 {a} 至 {b} 行。</translation>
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
        <translation>无单位</translation>
    </message>
    <message>
        <source>“{text}” has {a}, but the data has {b}.</source>
        <translation>单位不符：“{text}”为 {a}，而数据为 {b}。</translation>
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
        <translation>共有 {n} 个工作表，已读取“{sheet}”。</translation>
    </message>
    <message>
        <source>The sheet “{name}” has a date or time that is out of range.</source>
        <translation>工作表“{name}”中有超出范围的日期或时间。</translation>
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
        <translation>隐藏的行也已读取：第 {rows} 行。</translation>
    </message>
    <message>
        <source>Formulas with no stored value are missing: {cells}.</source>
        <translation>没有保存计算结果的公式算作缺失：{cells}。</translation>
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
        <source>area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>bedrooms</source>
        <translation>卧室数</translation>
    </message>
    <message>
        <source>price</source>
        <translation>价格</translation>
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
        <translation>按 价格 = 50 + 1.5 × 面积（m²）+ 30 × 卧室数 生成，并加入噪声。</translation>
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
        <translation>由种族数据算出，其假设带有歧视性</translation>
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
        <translation>求解方法</translation>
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
        <translation>多项式次数</translation>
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
        <source>The setup&apos;s edits and exclusions were left out, as these may be other rows.</source>
        <translation>这些可能是另一批行，因此未沿用原有的修改和排除。</translation>
    </message>
    <message>
        <source>“other_data” holds at most {most} tables</source>
        <translation>“other_data”最多包含 {most} 个表格</translation>
    </message>
    <message>
        <source>its open page does not exist</source>
        <translation>要打开的那一页不存在</translation>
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
        <source>Your output</source>
        <translation>你的输出</translation>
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
        <translation>梯度下降是怎么一步步走到的？</translation>
    </message>
    <message>
        <source>What did I get, and how good is it?</source>
        <translation>得到了什么模型？效果如何？</translation>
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
        <source>It ends at step {theirs:,}, not {right:,}</source>
        <translation>它在第 {theirs:,} 步结束，而不是第 {right:,} 步</translation>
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
        <translation>常数因子 × 各行的平均值 = J（起点和终点各算一次）</translation>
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
        <translation>用你自己的数据，看梯度下降一步步完成线性回归。</translation>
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
        <source>In a plot: select the next or previous point</source>
        <translation>在图中：选择下一个或上一个点</translation>
    </message>
    <message>
        <source>In a plot: exclude or include the selected point</source>
        <translation>在图中：排除或恢复所选的点</translation>
    </message>
    <message>
        <source>In the fit: add a point, or delete the selected one</source>
        <translation>在拟合图中：添加一个点，或删除所选的点</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>In a plot: move the selected point, or the start</source>
        <translation>在图中：移动所选的点或起点</translation>
    </message>
    <message>
        <source>In the coefficient table: sort by this column</source>
        <translation>在系数表中：按此列排序</translation>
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
        <translation>1,234 表示一点几，还是一千多。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Whether 3/4/2024 is in April or March.</source>
        <translation>3/4/2024 表示四月还是三月。</translation>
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
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>What stands for a missing value, as in -999 9999. “none” keeps every number.</source>
        <translation>代表缺失值的写法，如 -999 9999。填“none”则保留所有数字。</translation>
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
        <translation>这张表打开之后做过哪些修改。</translation>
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
        <translation>直接在单元格里输入，或者粘贴一批单元格。任何修改都可以用 Ctrl+Z 撤销。</translation>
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
        <translation>对比运行</translation>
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
        <translation>编辑</translation>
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
        <translation>恢复本页的初始画面，重新答题。</translation>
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
        <translation>拖动圆环可改变起点</translation>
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
        <translation>两个轴的比例相同时，才能看出代价曲面的真实形状：每一步都与等高线垂直。</translation>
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
        <translation>用三维曲面显示代价。拖动可旋转。</translation>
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
        <source>another target, not drawn: {run}</source>
        <translation>预测目标不同，未画出：{run}</translation>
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
        <source>one step</source>
        <translation>一步</translation>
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
        <source>this run&apos;s minimum</source>
        <translation>本次运行的最小值</translation>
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
        <translation>按 N、P 选择点或圆环，按 Alt 加方向键移动它。按 X 排除该点，按 Del 删除该点，按 A 添加一个点。</translation>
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
        <source>{error} on {rows:,} rows</source>
        <translation>{error}（{rows:,} 行）</translation>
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
        <translation>模型能解释目标变化的多大比例。</translation>
    </message>
    <message>
        <source>R², less what extra terms gain by chance.</source>
        <translation>调整后的 R²，已扣除项数增多带来的虚高。</translation>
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
        <source>Save this table, the plots and how they were made as one web page (Ctrl+Shift+E).</source>
        <translation>把这张表、各幅图以及拟合所用的设置保存为一个网页（Ctrl+Shift+E）。</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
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
        <translation>这一步的值（对应缩放后的特征）。</translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>In the file&apos;s units, at this step.</source>
        <translation>这一步的值（按文件原来的单位）。</translation>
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
        <translation>换一批样本，这个系数大约会变动多少。</translation>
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
        <translation>假如真实的系数是 0，得到这么大的估计值的概率。</translation>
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
        <translation>无需梯度下降：逐个调整 θ，直接求出 Lasso 的最优解。</translation>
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
        <translation>运行到此结束。如果继续，下一步就是这样。</translation>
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
        <translation>课程</translation>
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
        <source>The table no longer has “{name}”, so the model has changed.</source>
        <translation>表格中已没有“{name}”，因此模型已改变。</translation>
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
        <translation>对比运行替换了之前固定的运行。撤销即可恢复。</translation>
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
        <translation>每一步 θ 移动 α 乘以梯度。太小则走得慢，太大则冲过头。刻度依次是 0.01、0.03、0.1……，▾ 标出收敛最快的 α。</translation>
    </message>
    <message>
        <source>J by hand</source>
        <translation>手动拟合的 J</translation>
    </message>
    <message>
        <source>Steps to converge</source>
        <translation>收敛所需步数</translation>
    </message>
    <message>
        <source>J at the end</source>
        <translation>结束时的 J</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Held-out RMSE</source>
        <translation>留出集 RMSE</translation>
    </message>
    <message>
        <source>Cross-validated RMSE</source>
        <translation>交叉验证 RMSE</translation>
    </message>
    <message>
        <source>Terms in use</source>
        <translation>非零系数的个数</translation>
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
        <translation>求解器</translation>
    </message>
    <message>
        <source>Starting θ</source>
        <translation>θ 的初始值</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>The table&apos;s rows</source>
        <translation>表格中的数据</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>{measure}: at least {value}</source>
        <translation>{measure}：不低于 {value}</translation>
    </message>
    <message>
        <source>{measure}: at most {value}</source>
        <translation>{measure}：不超过 {value}</translation>
    </message>
    <message>
        <source>Leave the settings and the data as they were.</source>
        <translation>请不要改动设置和数据。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Change only this: {allowed}.</source>
        <translation>只能改动：{allowed}。</translation>
    </message>
    <message>
        <source>Now: {value}</source>
        <translation>当前：{value}</translation>
    </message>
    <message>
        <source>No line is being fitted by hand.</source>
        <translation>现在没有在手动拟合。</translation>
    </message>
    <message>
        <source>This run diverges.</source>
        <translation>这次运行发散了。</translation>
    </message>
    <message>
        <source>This run stops before it converges.</source>
        <translation>这次运行还没收敛就停了。</translation>
    </message>
    <message>
        <source>These settings give no {measure}.</source>
        <translation>当前设置下算不出{measure}。</translation>
    </message>
    <message>
        <source>The normal equation takes no steps. Use descent.</source>
        <translation>正规方程不需要迭代，请改用梯度下降。</translation>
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
        <translation>内置的示例数据。</translation>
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
        <translation>对每个数值特征使用 x、x²……直到这个次数，让拟合线可以弯曲。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>多项式次数</translation>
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
        <translation>结论栏</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放条</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Pins and races</source>
        <translation>固定与对比</translation>
    </message>
    <message>
        <source>Play when the page opens</source>
        <translation>翻到本页时自动播放</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>突出显示</translation>
    </message>
    <message>
        <source>A ring draws the learner&apos;s eye to it.</source>
        <translation>给它加上一圈亮边，引起学生注意。</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>It opens at the end of the run.</source>
        <translation>翻到本页时停在运行的终点。</translation>
    </message>
    <message>
        <source>It opens at step {step:,}.</source>
        <translation>翻到本页时停在第 {step:,} 步。</translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation>全部隐藏</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Nothing in particular</source>
        <translation>不突出显示</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不着色</translation>
    </message>
    <message>
        <source>Panel: {name}</source>
        <translation>面板：{name}</translation>
    </message>
    <message>
        <source>A page shows at least one panel.</source>
        <translation>每页至少要显示一个面板。</translation>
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
        <translation>各特征的尺度相近时，代价曲面接近圆碗，下降很快就能到底。</translation>
    </message>
    <message>
        <source>Feature scaling</source>
        <translation>特征缩放</translation>
    </message>
    <message>
        <source>Changes the units of θ and J, and not the shape of the bowl.</source>
        <translation>只改变 θ 和 J 的单位，不改变代价曲面的形状。</translation>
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
        <translation>每一步读取所有行。少于约 2,000 行时通常选它。在本程序里，即使有几百万行，走一步也不会变慢，所以比较快慢时请看已读行数。</translation>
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
        <translation>按固定步数或阈值停止时，可能离最小值还很远。结论栏会提醒你。</translation>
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
        <translation>4  求解方法</translation>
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
        <translation>拖动可查看整个过程。变化大的阶段在时间轴上占得更宽。</translation>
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
        <translation>Thetascope 内部出错了，但你的内容没有丢失。</translation>
    </message>
    <message>
        <source>A line, its cost and one step</source>
        <translation>直线、代价与第一步</translation>
    </message>
    <message>
        <source>A line is two numbers</source>
        <translation>一条直线就是两个数</translation>
    </message>
    <message>
        <source>Each dot is a house. A straight line can predict its price from its area x:

$$h_θ(x) = θ_0 + θ_1 x$$

Two numbers fix the line. The *intercept* θ₀ (“theta zero”) is its height where x is 0. The *slope* θ₁ is how steeply it climbs.

**Try:** Drag the two handles up and down.</source>
        <translation>每个点代表一套房子。用一条直线，就能根据面积 x 预测房价：

$$h_θ(x) = θ_0 + θ_1 x$$

直线由两个数决定：*截距* θ₀（θ 读作“西塔”）是 x 为 0 时直线的高度；*斜率* θ₁ 表示直线有多陡。

**试一试：** 上下拖动直线上的两个圆环。</translation>
    </message>
    <message>
        <source>You lift both handles by the same amount. What changes?</source>
        <translation>把两个圆环抬高同样的距离，什么会变？</translation>
    </message>
    <message>
        <source>Is the line any steeper afterwards?</source>
        <translation>抬高之后，直线变陡了吗？</translation>
    </message>
    <message>
        <source>The line rises without tilting, so its slope stays. To change the slope, move one handle more than the other.</source>
        <translation>直线整体上移，没有变陡，所以斜率不变。想改变斜率，就让两个圆环移动不同的距离。</translation>
    </message>
    <message>
        <source>Only the intercept</source>
        <translation>只有截距</translation>
    </message>
    <message>
        <source>Only the slope</source>
        <translation>只有斜率</translation>
    </message>
    <message>
        <source>The intercept and the slope</source>
        <translation>截距和斜率都变</translation>
    </message>
    <message>
        <source>A house’s *error* is its predicted price minus its real price y. Each square here has one error as its side. The *cost* J is half their average area, over all m houses:

$$J = \frac{1}{2m} \sum (h_θ(x) − y)^2$$

A better line has a smaller J.</source>
        <translation>预测的价格减去真实价格 y，就是这套房子的*误差*。图中每个正方形的边长就是一个误差。把 m 套房子的正方形面积取平均，再除以二，就得到*代价* J：

$$J = \frac{1}{2m} \sum (h_θ(x) − y)^2$$

J 越小，直线越好。</translation>
    </message>
    <message>
        <source>Drag the handles until J is small enough.</source>
        <translation>拖动圆环，让 J 降到目标以下。</translation>
    </message>
    <message>
        <source>Lower the left handle and raise the right one. Then shrink the largest square, a little at a time.</source>
        <translation>先压低左边的圆环，再抬高右边的；然后一点一点缩小最大的那个正方形。</translation>
    </message>
    <message>
        <source>The best line has J = 465,236. It cannot reach 0, because no straight line passes through every house. Finding that line is called *linear regression*.</source>
        <translation>最好的直线，J = 465,236。J 降不到 0，因为没有哪条直线能穿过所有的点。寻找这条直线，就叫*线性回归*。</translation>
    </message>
    <message>
        <source>A map of all the lines</source>
        <translation>所有直线的地图</translation>
    </message>
    <message>
        <source>In **Cost contours**, every point is one line: θ₀ goes across and θ₁ goes up. (From here on, x is the area rescaled to run from 0 to 1.) The cost J is shaped like a bowl. The ovals show it from above, as on a map of a valley.

**Try:** Drag the handles again. Watch your dot move on the map, and watch J.</source>
        <translation>在**代价等高线**里，每个点都对应一条直线：横轴是 θ₀，纵轴是 θ₁（从现在起，x 是缩放到 0 至 1 之间的面积）。代价 J 的形状像一个碗，这些椭圆就是从上往下看到的等高线，和地形图一样。

**试一试：** 再拖动圆环，看看你的点在图上怎样移动，J 又怎样变化。</translation>
    </message>
    <message>
        <source>Two lines lie on the same oval. What do they share?</source>
        <translation>两条直线落在同一个椭圆上，它们的什么相同？</translation>
    </message>
    <message>
        <source>On a map, a contour joins places of the same height. What is the height here?</source>
        <translation>地形图上，同一条等高线上的地方一样高。这里的“高度”是什么？</translation>
    </message>
    <message>
        <source>All along one oval, J is the same. Smaller ovals lie lower in the bowl. The star marks the very bottom: the best line.</source>
        <translation>同一个椭圆上，J 处处相等。椭圆越小，位置越低。星号就是碗底，也就是最好的那条直线。</translation>
    </message>
    <message>
        <source>Their slope</source>
        <translation>斜率相同</translation>
    </message>
    <message>
        <source>Their cost</source>
        <translation>代价相同</translation>
    </message>
    <message>
        <source>Their intercept</source>
        <translation>截距相同</translation>
    </message>
    <message>
        <source>A computer cannot see the bowl. It can only feel how the ground slopes where it stands. That is the *gradient*, written ∂J/∂θ. *Gradient descent* steps the other way, downhill:

$$θ ← θ − α · \frac{∂J}{∂θ}$$

The *learning rate* α (“alpha”) sets how long a step is.</source>
        <translation>计算机看不到整个碗，只知道脚下的坡度，这就是*梯度*，记作 ∂J/∂θ。*梯度下降*就是朝梯度的反方向，往低处走：

$$θ ← θ − α · \frac{∂J}{∂θ}$$

*学习率* α（读作“阿尔法”）决定一步走多远。</translation>
    </message>
    <message>
        <source>θ₀ is 0, its gradient is −11,021, and α is 0.5. What is θ₀ after one step?</source>
        <translation>θ₀ 是 0，它的梯度是 −11,021，α 是 0.5。走一步之后，θ₀ 是多少？</translation>
    </message>
    <message>
        <source>Multiply the gradient by α, and subtract that from θ₀. Subtracting a negative number adds.</source>
        <translation>先用梯度乘以 α，再从 θ₀ 里减去。减去一个负数，等于加上一个正数。</translation>
    </message>
    <message>
        <source>0 − 0.5 × (−11,021) is about 5,511. θ₁ moves by the same rule. Press the → key: the line jumps toward the houses, and J falls by 78%.</source>
        <translation>0 − 0.5 × (−11,021) 约等于 5,511。θ₁ 也按同样的规则更新。按一下 → 键：直线一下子靠近了这些点，J 下降了 78%。</translation>
    </message>
    <message>
        <source>Where does the gradient, g for short, come from? Each of the 7 houses adds a share. For θ₀ the share is its error, divided by 7. For θ₁ the error is first multiplied by x.

**Try:** Read along one row of the table.</source>
        <translation>梯度（简记为 g）是怎么来的？7 套房子各贡献一份。对 θ₀，这一份是它的误差除以 7；对 θ₁，误差还要先乘以 x。

**试一试：** 在表格里挑一行，从左读到右。</translation>
    </message>
    <message>
        <source>At this step every error is negative. What does that tell you?</source>
        <translation>在这一步，所有误差都是负数。这说明什么？</translation>
    </message>
    <message>
        <source>An error is the prediction minus the real price.</source>
        <translation>误差等于预测价格减去真实价格。</translation>
    </message>
    <message>
        <source>Every prediction is below the real price. The shares for θ₀ add up to −11,021, so the step lifts the line. Press →: the errors shrink, and the total is −4,477.</source>
        <translation>每个预测都低于真实价格。θ₀ 的各份加起来是 −11,021，所以这一步会把直线抬高。按一下 →：误差变小了，总和变成 −4,477。</translation>
    </message>
    <message>
        <source>The line is too high</source>
        <translation>直线太高了</translation>
    </message>
    <message>
        <source>The line is too steep</source>
        <translation>直线太陡了</translation>
    </message>
    <message>
        <source>The line is too low</source>
        <translation>直线太低了</translation>
    </message>
    <message>
        <source>Gradient descent is that one step, repeated with the same α. When it reaches the bottom of the bowl, we say that it has *converged*.</source>
        <translation>梯度下降就是用同一个 α，把这一步反复走下去。走到碗底，就叫*收敛*了。</translation>
    </message>
    <message>
        <source>What will the steps do as they near the bottom?</source>
        <translation>快到碗底时，步子会怎样变化？</translation>
    </message>
    <message>
        <source>A step is α times the gradient. How steep is a bowl near its bottom?</source>
        <translation>步长等于 α 乘以梯度。碗底附近的坡陡不陡？</translation>
    </message>
    <message>
        <source>The bowl flattens, so the gradient shrinks, and the steps with it. Press **Play** to watch. Descent converges in 487 steps, to the line price = 1,772 + 28.777 × area.</source>
        <translation>越靠近碗底，坡越缓，梯度越小，步子也就越小。点**播放**看一看。走 487 步后收敛，得到直线：价格 = 1,772 + 28.777 × 面积。</translation>
    </message>
    <message>
        <source>Stay the same length</source>
        <translation>长度不变</translation>
    </message>
    <message>
        <source>Get shorter</source>
        <translation>越来越小</translation>
    </message>
    <message>
        <source>Get longer</source>
        <translation>越来越大</translation>
    </message>
    <message>
        <source>The same houses, but now the area stays in square feet, from 150 to 600. Such large numbers need a tiny learning rate: α is 0.000001, written 1e-6. We take 50 steps.

**Try:** Press **Play**. Watch the line and the cost curve.</source>
        <translation>还是这几套房子，但面积不再缩放，仍以平方英尺为单位，从 150 到 600。数值这么大，学习率就得很小：α 取 0.000001，也写作 1e-6。我们走 50 步。

**试一试：** 点**播放**，观察直线和代价曲线。</translation>
    </message>
    <message>
        <source>The cost curve goes flat. What does that prove?</source>
        <translation>代价曲线变平了，这能证明什么？</translation>
    </message>
    <message>
        <source>Compare the solid line with the dashed one, which is the best line.</source>
        <translation>虚线是最好的直线，拿实线和它比一比。</translation>
    </message>
    <message>
        <source>It looks done, but the dashed best line is not the same line. A curve is flat when descent has arrived, and also when it is only crawling.</source>
        <translation>看起来已经完成，可实线和最好的那条虚线并不重合。到了终点，曲线是平的；走得极慢，曲线也是平的。</translation>
    </message>
    <message>
        <source>That this is the best line</source>
        <translation>这就是最好的直线</translation>
    </message>
    <message>
        <source>Only that J now changes slowly</source>
        <translation>只能证明 J 现在变得很慢</translation>
    </message>
    <message>
        <source>The table shows each number beside its exact value. The slope, in the row of the area, is 33.4 and should be 28.8. The intercept is 0.1 and should be 1,772. It has hardly moved.

**Try:** Change the number of steps beside **Stop** to 1,000,000.</source>
        <translation>表格列出了每个数的当前值和精确值。斜率（面积那一行）是 33.4，应该是 28.8；截距是 0.1，应该是 1,772，它几乎没动过。

**试一试：** 把**停止**旁边的步数改成 1,000,000。</translation>
    </message>
    <message>
        <source>What is the intercept after a million steps?</source>
        <translation>走了一百万步之后，截距是多少？</translation>
    </message>
    <message>
        <source>Type the number of steps, press Enter, and read the first row of the table.</source>
        <translation>输入步数后按回车，再看表格的第一行。</translation>
    </message>
    <message>
        <source>After all that work it has come only a seventh of the way. The slope stays too steep, to make up for it. More steps are not the cure.</source>
        <translation>走了这么多步，才走完七分之一的路。斜率只好一直偏大，来弥补截距的不足。可见光靠增加步数不是办法。</translation>
    </message>
    <message>
        <source>In θ₁’s gradient, each error is multiplied by the area, a number in the hundreds. In θ₀’s gradient it is not. So θ₁ gets a push hundreds of times as strong.

To hurry θ₀ along, we raise α to 0.0001.</source>
        <translation>算 θ₁ 的梯度时，每个误差都要乘以面积，而面积有好几百；算 θ₀ 的梯度时却不用乘。所以，推动 θ₁ 的力量大了几百倍。

为了让 θ₀ 走快些，我们把 α 加大到 0.0001。</translation>
    </message>
    <message>
        <source>What happens to the run with this larger α?</source>
        <translation>α 加大之后，结果会怎样？</translation>
    </message>
    <message>
        <source>Both θ share one α. Press → a few times and watch the slope.</source>
        <translation>两个 θ 用的是同一个 α。按几次 →，注意看斜率。</translation>
    </message>
    <message>
        <source>θ₁ jumps past its best value, and further at every step. The run *diverges*. An α that is safe for θ₁ is far too small for θ₀.</source>
        <translation>θ₁ 一步就冲过了头，而且一步比一步冲得远，这叫*发散*。对 θ₁ 来说安全的 α，对 θ₀ 来说又太小了。</translation>
    </message>
    <message>
        <source>It converges, and sooner</source>
        <translation>收敛，而且更快</translation>
    </message>
    <message>
        <source>It converges, but later</source>
        <translation>收敛，但更慢</translation>
    </message>
    <message>
        <source>It never converges</source>
        <translation>永远不会收敛</translation>
    </message>
    <message>
        <source>The trouble is the size of the areas. *Scaling* shifts and shrinks them into small numbers before descent starts. Then both θ get a push of about the same strength, and one α suits both. On this page α is chosen for you.</source>
        <translation>问题出在面积的数值太大。*缩放*就是在下降之前，先把它们平移、缩小。这样推动两个 θ 的力量差不多大，同一个 α 就都合适了。本页的 α 会自动选择。</translation>
    </message>
    <message>
        <source>Find a scaling with which descent converges quickly.</source>
        <translation>找一种缩放方式，让梯度下降很快收敛。</translation>
    </message>
    <message>
        <source>Under **Scaling**, try the ones that subtract the mean, such as **Z-score**.</source>
        <translation>在**缩放**里，试试会减去均值的那几种，比如**标准化**。</translation>
    </message>
    <message>
        <source>With **Z-score** the narrow valley becomes a round bowl, and the path heads straight for the star. It converges in 61 steps, and the intercept is 1,772 at last.</source>
        <translation>用了**标准化**，狭长的山谷变成了圆碗，路径直奔星号。61 步就收敛了，截距终于到了 1,772。</translation>
    </message>
    <message>
        <source>A *feature* is a column that we predict from. This table has 3 features and 200 rows. The prediction multiplies each feature by its own θ, adds them up, and adds the intercept.

**Try:** In the menu at the top of **Fit**, look at the line against each feature in turn.</source>
        <translation>用来做预测的列叫*特征*。这张表有 3 个特征、200 行。预测时，每个特征乘以自己的 θ，全部加起来，再加上截距。

**试一试：** 用**拟合**顶部的菜单，依次查看每个特征对应的直线。</translation>
    </message>
    <message>
        <source>How many θ must descent find?</source>
        <translation>梯度下降一共要求出几个 θ？</translation>
    </message>
    <message>
        <source>Count the features. Is any θ left over?</source>
        <translation>数一数有几个特征。是不是还漏了一个 θ？</translation>
    </message>
    <message>
        <source>One for each feature, and the intercept:

$$θ_0 + θ_1 x_1 + θ_2 x_2 + θ_3 x_3$$

A plot can show only one feature at a time, so it holds the others at their averages.</source>
        <translation>每个特征一个，再加上截距：

$$θ_0 + θ_1 x_1 + θ_2 x_2 + θ_3 x_3$$

一张图只能画一个特征，所以其余特征都固定在各自的平均值上。</translation>
    </message>
    <message>
        <source>The order of the work</source>
        <translation>先算哪个，后算哪个</translation>
    </message>
    <message>
        <source>Every θ follows the same rule: subtract α times its own gradient. But each gradient depends on all of the θ. So the order of the work matters.

**Try:** Compare the columns **θ now** and **θ next**, then press →.</source>
        <translation>每个 θ 的更新规则都一样：减去 α 乘以自己的梯度。但每个梯度都和全部的 θ 有关，所以计算的先后顺序很重要。

**试一试：** 比较**当前 θ**和**新 θ**两列，然后按 →。</translation>
    </message>
    <message>
        <source>Which θ₀ goes into the gradient of θ₁?</source>
        <translation>计算 θ₁ 的梯度时，用的是哪个 θ₀？</translation>
    </message>
    <message>
        <source>The gradient is the slope of the ground at one spot.</source>
        <translation>梯度是同一个位置上的坡度。</translation>
    </message>
    <message>
        <source>First work out every gradient, and only then change every θ. The first step takes θ₁ to 1.577. With the new θ₀ it would be 1.429. That is a common bug.</source>
        <translation>要先算出所有梯度，再一起更新所有 θ。第一步之后 θ₁ 是 1.577；如果用了新的 θ₀，就会变成 1.429。这是很常见的编程错误。</translation>
    </message>
    <message>
        <source>The old one, from before this step</source>
        <translation>这一步之前的旧值</translation>
    </message>
    <message>
        <source>The new one, just worked out</source>
        <translation>刚刚算出的新值</translation>
    </message>
    <message>
        <source>Stack the rows into a table of numbers, the *matrix* X. Put a column of ones in front, for θ₀ to multiply. Then one line gives the whole gradient:

$$g = \frac{1}{m} X^T (Xθ − y)$$

Xᵀ is X with its rows and columns swapped.</source>
        <translation>把所有行排在一起，就是*矩阵* X。最前面再补一列，每个数都是一，用来和 θ₀ 相乘。这样，一个式子就能算出整个梯度：

$$g = \frac{1}{m} X^T (Xθ − y)$$

Xᵀ 是 X 的转置，也就是把行和列互换。</translation>
    </message>
    <message>
        <source>What does Xθ − y hold?</source>
        <translation>Xθ − y 里装的是什么？</translation>
    </message>
    <message>
        <source>Xθ multiplies each row’s features by θ and adds them up. Then the real y is taken away.</source>
        <translation>Xθ 是把每一行的特征分别乘以 θ 再相加，然后还要减去真实的 y。</translation>
    </message>
    <message>
        <source>Xθ is every prediction, so Xθ − y is every error. Switch to **Each θ**: the gradient is the same, starting with −15.87. This form needs no loop, and moves all θ at once.</source>
        <translation>Xθ 是所有预测值，所以 Xθ − y 是所有误差。切换到**各个 θ**，梯度完全一样，第一个是 −15.87。这种写法不用循环，所有 θ 自然就同时更新了。</translation>
    </message>
    <message>
        <source>One gradient for each θ</source>
        <translation>每个 θ 的梯度</translation>
    </message>
    <message>
        <source>One prediction for each row</source>
        <translation>每一行的预测值</translation>
    </message>
    <message>
        <source>One error for each row</source>
        <translation>每一行的误差</translation>
    </message>
    <message>
        <source>This table was made from

y = 4 + 3x₁ + 4x₂ + 5x₃

plus a little random noise. Descent is not told that: it sees only the rows. **Fit** now plots each prediction against the real y.</source>
        <translation>这张表是用

y = 4 + 3x₁ + 4x₂ + 5x₃

再加一点随机噪声生成的。梯度下降并不知道这个公式，它只能看到数据。现在**拟合**画的是预测值与真实 y 的对比。</translation>
    </message>
    <message>
        <source>Where will the θ end up?</source>
        <translation>这些 θ 最后会停在哪里？</translation>
    </message>
    <message>
        <source>Descent fits these rows, noise and all.</source>
        <translation>梯度下降拟合的是这些数据，连噪声也算在内。</translation>
    </message>
    <message>
        <source>Press **Play**. The dots gather on the diagonal, and θ settles at 4.03, 3.03, 3.93 and 4.99. The small misses come from the noise, so more steps would not remove them.</source>
        <translation>点**播放**。散点逐渐聚到对角线上，θ 停在 4.03、3.03、3.93 和 4.99。这点偏差来自噪声，再多走几步也消除不了。</translation>
    </message>
    <message>
        <source>Exactly on the recipe’s numbers</source>
        <translation>和公式里的数完全一样</translation>
    </message>
    <message>
        <source>Close to them</source>
        <translation>和它们很接近</translation>
    </message>
    <message>
        <source>Far from them</source>
        <translation>和它们差得很远</translation>
    </message>
    <message>
        <source>We predict price from area (49 to 391 m²) and bedrooms (1 to 5). Area has θ₁, and bedrooms have θ₂. Both start at 0, with no scaling.</source>
        <translation>我们用面积（49 至 391 m²）和卧室数（1 至 5）来预测房价。面积对应 θ₁，卧室数对应 θ₂。两者都从 0 出发，不做缩放。</translation>
    </message>
    <message>
        <source>Which θ will still be far from its best value after 100 steps?</source>
        <translation>走完 100 步，哪个 θ 离最优值还很远？</translation>
    </message>
    <message>
        <source>A feature with small values gives its θ a small gradient.</source>
        <translation>特征的数值小，它的 θ 的梯度也小。</translation>
    </message>
    <message>
        <source>Press **Play**. The bowl is a *ravine*: steep across, and almost flat along. The path bounces from wall to wall and barely advances. θ₂ ends at 0.25, and should be 29.</source>
        <translation>点**播放**。这个碗其实是一道*峡谷*：两壁很陡，谷底却几乎是平的。路径在两壁之间来回弹，几乎不往前走。θ₂ 最后只有 0.25，而它应该是 29。</translation>
    </message>
    <message>
        <source>θ₁, for the area</source>
        <translation>面积的 θ₁</translation>
    </message>
    <message>
        <source>θ₂, for the bedrooms</source>
        <translation>卧室数的 θ₂</translation>
    </message>
    <message>
        <source>The long way down</source>
        <translation>漫长的下坡路</translation>
    </message>
    <message>
        <source>The steep walls limit α. Here it is 3e-5, and 4e-5 already diverges. So α cannot go much higher. This time we let the run go on until it converges.</source>
        <translation>陡峭的两壁限制了 α。现在 α 是 3e-5，加到 4e-5 就会发散，所以已经没法再大多少了。这次我们让它一直运行到收敛。</translation>
    </message>
    <message>
        <source>How many steps will that take?</source>
        <translation>需要走多少步？</translation>
    </message>
    <message>
        <source>Think how little θ₂ moved on the last page, and it slows down as it gets closer.</source>
        <translation>想想上一页 θ₂ 才挪了多远，而且越接近终点它走得越慢。</translation>
    </message>
    <message>
        <source>About 6,700,000. The *condition number* says how much more the bowl curves across than along. It is 1 for a round bowl, and about 618,000 here. The larger it is, the longer the wait.</source>
        <translation>大约 6,700,000 步。*条件数*表示最陡的方向比最平的方向弯多少倍：圆碗是 1，这里约为 618,000。条件数越大，等得越久。</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>几百步</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>几千步</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>几百万步</translation>
    </message>
    <message>
        <source>*Z-score* scaling gives every feature the same spread. Subtract the feature’s average μ (“mu”). Then divide by its *standard deviation* σ (“sigma”), which is its typical distance from the average:

$$x′ = \frac{x − μ}{σ}$$</source>
        <translation>*标准化*能让每个特征的分散程度都一样：先减去它的平均值 μ（读作“缪”），再除以*标准差* σ（读作“西格玛”）。标准差表示数据通常离平均值有多远：

$$x′ = \frac{x − μ}{σ}$$</translation>
    </message>
    <message>
        <source>Say that μ is 200 and σ is 100. What does an area of 350 become?</source>
        <translation>假设 μ 是 200，σ 是 100。面积 350 缩放后是多少？</translation>
    </message>
    <message>
        <source>Subtract first, then divide.</source>
        <translation>先减，再除。</translation>
    </message>
    <message>
        <source>It lies one and a half σ above the average. With both features scaled, the condition number is 1.92. Press **Play**: descent converges in 86 steps.</source>
        <translation>它比平均值高出一个半 σ。两个特征都缩放之后，条件数只有 1.92。点**播放**：86 步就收敛了。</translation>
    </message>
    <message>
        <source>Other scalings</source>
        <translation>其他缩放方式</translation>
    </message>
    <message>
        <source>There are other ways to scale. In the table, θ belongs to the scaled features. The *coefficient* is that θ turned back into the data’s own units, such as price per m².</source>
        <translation>缩放的方法不止一种。表格里的 θ 对应缩放后的特征；*系数*则是把 θ 换算回原来的单位，比如每 m² 多少钱。</translation>
    </message>
    <message>
        <source>You switch to **Min–max** scaling. What stays the same at the end?</source>
        <translation>改用**最小–最大归一化**之后，最终什么保持不变？</translation>
    </message>
    <message>
        <source>Try it under **Scaling**, and watch the table.</source>
        <translation>在**缩放**里换一下，再看表格。</translation>
    </message>
    <message>
        <source>It takes 1,266 steps in place of 86, and θ changes. But the coefficients stay: 1.53 for each m² and 29 for each bedroom. Scaling changes the journey, and leaves the answer alone.</source>
        <translation>步数从 86 变成 1,266，θ 也变了，但系数没变：每 m² 是 1.53，每间卧室是 29。缩放只改变过程，不改变答案。</translation>
    </message>
    <message>
        <source>The coefficients</source>
        <translation>各个系数</translation>
    </message>
    <message>
        <source>The θ</source>
        <translation>各个 θ 的值</translation>
    </message>
    <message>
        <source>The number of steps taken</source>
        <translation>所走的步数</translation>
    </message>
    <message>
        <source>The learning rate α sets the length of each step. We start with a small one, 0.01. J falls at every step, but slowly: this run needs 11,900 steps.

**Try:** Press **Play**.</source>
        <translation>学习率 α 决定每一步走多远。先从很小的 0.01 开始。J 每一步都在下降，但是很慢：要走 11,900 步。

**试一试：** 点**播放**。</translation>
    </message>
    <message>
        <source>Guess: about how many steps would α = 0.03 need?</source>
        <translation>猜一猜：α = 0.03 大约要走多少步？</translation>
    </message>
    <message>
        <source>Each step is three times as long.</source>
        <translation>每一步都是原来的三倍长。</translation>
    </message>
    <message>
        <source>While α is small, three times the α takes a third of the steps. Enter 0.03 as the **Learning rate α** to see it.</source>
        <translation>α 还很小的时候，α 变成三倍，步数就减到三分之一。把**学习率 α**改成 0.03 看看。</translation>
    </message>
    <message>
        <source>With a good α, the cost drops quickly and never rises. Larger is faster, but only up to a point. You can type α, or drag the slider under it.</source>
        <translation>α 合适时，代价下降得很快，而且从不回升。α 越大越快，但有个限度。你可以直接输入 α，也可以拖动它下面的滑块。</translation>
    </message>
    <message>
        <source>Find an α that converges quickly.</source>
        <translation>找一个能很快收敛的 α。</translation>
    </message>
    <message>
        <source>Double α until the run diverges. Then come back a little.</source>
        <translation>不断把 α 加倍，直到发散，再往回调一点。</translation>
    </message>
    <message>
        <source>Anything from 0.6 to 0.88 does it. The colours on the slider now show where α is slow, smooth, zigzagging, or too large.</source>
        <translation>从 0.6 到 0.88 都可以。现在滑块上的颜色标出了 α 在哪一段缓慢、平稳、振荡或者过大。</translation>
    </message>
    <message>
        <source>With α = 0.9, a step is so long that it crosses the valley and lands on the far wall. It still lands a little lower than it began, and the run converges in 250 steps.

**Try:** Press → several times.</source>
        <translation>α = 0.9 时，步子大到跨过谷底，落在对面的坡上。好在落点比出发点略低，所以 250 步后还是收敛了。

**试一试：** 多按几次 →。</translation>
    </message>
    <message>
        <source>You raise α a little, to 0.93. What happens to the run?</source>
        <translation>把 α 稍微加大到 0.93，结果会怎样？</translation>
    </message>
    <message>
        <source>Enter it as the **Learning rate α**, and read the banner at the top.</source>
        <translation>把它填进**学习率 α**，再看顶部的结论栏。</translation>
    </message>
    <message>
        <source>At 0.93 it needs 1,051 steps. Each step now lands almost as high as it began. This near the edge, a larger α is slower.</source>
        <translation>α 为 0.93 时要走 1,051 步，因为每一步的落点几乎和出发点一样高。接近上限时，α 越大反而越慢。</translation>
    </message>
    <message>
        <source>A little further still</source>
        <translation>再大一点</translation>
    </message>
    <message>
        <source>Now α is 1. The first step crosses the valley and lands a little higher than it began.

**Try:** Press → once.</source>
        <translation>现在 α 是 1。第一步跨过谷底，落点比出发点还高一点。

**试一试：** 按一次 →。</translation>
    </message>
    <message>
        <source>What will J do from here on?</source>
        <translation>接下来 J 会怎样？</translation>
    </message>
    <message>
        <source>Higher up, the wall is steeper. What does that do to the next step?</source>
        <translation>位置越高，坡越陡。下一步会因此怎样？</translation>
    </message>
    <message>
        <source>A steeper wall makes a longer step, which lands higher still. The run *diverges*. Every bowl has a limit for α, here 0.94. If your cost keeps growing, lower α first.</source>
        <translation>坡越陡，步子越大，落点就更高，于是*发散*了。α 总有一个上限，这里是 0.94。如果你的代价越来越大，先把 α 调小。</translation>
    </message>
    <message>
        <source>Rise at first, then fall</source>
        <translation>先上升，再下降</translation>
    </message>
    <message>
        <source>Stay about the same</source>
        <translation>基本不变</translation>
    </message>
    <message>
        <source>Rise at every step</source>
        <translation>每一步都上升</translation>
    </message>
    <message>
        <source>On new data, try a *ladder* of values, each about three times the last: 0.01, 0.03, 0.1, 0.3, 1. Here are all five, for 40 steps. This run has α = 0.3. Each gridline of J is a multiple of the one below.</source>
        <translation>遇到新数据，可以像爬*阶梯*一样逐级尝试，每一级约是上一级的三倍：0.01、0.03、0.1、0.3、1。图中是这五个值各走 40 步的结果，本次运行的 α = 0.3。纵轴是对数刻度，每往上一格，J 就乘以同样的倍数。</translation>
    </message>
    <message>
        <source>Which rule picks the best of these five?</source>
        <translation>按哪条规则能从这五个里选出最好的？</translation>
    </message>
    <message>
        <source>Find the curve that ends lowest, and the one that climbs.</source>
        <translation>找出最后最低的那条曲线，再找出往上爬的那条。</translation>
    </message>
    <message>
        <source>The best is 0.3, just below the first that diverges. So climb until J grows, then step back down. On your own data, **Race** and then **The α ladder** draws this picture.</source>
        <translation>最好的是 0.3，再高一级就发散了。所以要逐级加大，直到 J 上升，再退回一级。换成你自己的数据时，点**对比运行**，再选**α 阶梯**，就能画出这张图。</translation>
    </message>
    <message>
        <source>Take the smallest α</source>
        <translation>选最小的 α</translation>
    </message>
    <message>
        <source>Take the largest α whose J falls</source>
        <translation>选能让 J 下降的最大的 α</translation>
    </message>
    <message>
        <source>Take the largest α</source>
        <translation>选最大的 α</translation>
    </message>
    <message>
        <source>We predict home values in 506 Boston districts. A popular rule stops when a step changes J by less than a small number ε (“epsilon”), here 0.001. This run stopped at step 25.

R² scores a fit: 1 is perfect, and 0 is as good as always guessing the average.</source>
        <translation>我们来预测波士顿 506 个街区的房价。有一条常用的规则：如果一步之后 J 的变化小于一个很小的数 ε（读作“艾普西隆”），就停止。这里 ε 取 0.001，运行在第 25 步停下。

R² 用来给拟合打分：1 是完美，0 相当于每次都猜平均值。</translation>
    </message>
    <message>
        <source>How good is the fit where it stopped?</source>
        <translation>停下时，拟合得怎么样？</translation>
    </message>
    <message>
        <source>Good predictions would lie along the diagonal in **Fit**.</source>
        <translation>如果预测得准，**拟合**里的点会落在对角线附近。</translation>
    </message>
    <message>
        <source>R² is −1.27, and the best fit has 0.73. J was changing slowly, but it still had a long way to fall.</source>
        <translation>R² 是 −1.27，而最好的拟合能达到 0.73。J 虽然变得慢，离最小值却还远着呢。</translation>
    </message>
    <message>
        <source>About as good as it can be</source>
        <translation>差不多是最好的了</translation>
    </message>
    <message>
        <source>A little better than guessing</source>
        <translation>比猜平均值稍好</translation>
    </message>
    <message>
        <source>Worse than guessing</source>
        <translation>还不如猜平均值</translation>
    </message>
    <message>
        <source>The same rule, smaller steps</source>
        <translation>同样的规则，更小的步子</translation>
    </message>
    <message>
        <source>This is the same run, with ε = 0.001. Someone wants to be more careful, and makes α ten times smaller: 0.0009.</source>
        <translation>还是这次运行，ε = 0.001。有人想更稳妥一些，把 α 缩小到十分之一：0.0009。</translation>
    </message>
    <message>
        <source>When will the rule stop the run then?</source>
        <translation>这样一来，规则会在什么时候叫停？</translation>
    </message>
    <message>
        <source>A shorter step changes J less. Enter the new **Learning rate α** and see.</source>
        <translation>步子越小，J 的变化也越小。输入新的**学习率 α**看看。</translation>
    </message>
    <message>
        <source>It stops at step 1. The rule cannot tell arriving from moving slowly. The right ε depends on α and on the units of J, so no one value suits every problem.</source>
        <translation>第 1 步就停了。这条规则分不清“已经到了”和“走得很慢”。合适的 ε 取决于 α 和 J 的单位，没有哪个值能处处通用。</translation>
    </message>
    <message>
        <source>Sooner, with a worse fit</source>
        <translation>更早，拟合更差</translation>
    </message>
    <message>
        <source>Later, with the same fit</source>
        <translation>更晚，拟合不变</translation>
    </message>
    <message>
        <source>Later, with a better fit</source>
        <translation>更晚，拟合更好</translation>
    </message>
    <message>
        <source>Another popular rule takes a set number of steps. After 15,000 steps, R² is 0.72, close to the best. So the predictions are nearly as good as they get.</source>
        <translation>另一条常用的规则是走固定的步数。走完 15,000 步，R² 是 0.72，已经接近最好的水平，预测几乎不能更准了。</translation>
    </message>
    <message>
        <source>Are the coefficients nearly right too?</source>
        <translation>那么各个系数也差不多对了吗？</translation>
    </message>
    <message>
        <source>In the table, compare each coefficient with its exact value.</source>
        <translation>在表格里，把每个系数和它的精确值比一比。</translation>
    </message>
    <message>
        <source>The coefficient of CRIM, the crime rate, is −0.063 and should be −0.121. Along the bowl’s flat directions, θ can be far off while J hardly notices. Good predictions arrive long before good coefficients.</source>
        <translation>犯罪率 CRIM 的系数是 −0.063，而它应该是 −0.121。在碗里平坦的方向上，θ 差得很远，J 也几乎不受影响。所以预测早就准了，系数却还没到位。</translation>
    </message>
    <message>
        <source>They must all be</source>
        <translation>肯定都差不多了</translation>
    </message>
    <message>
        <source>Some can still be far off</source>
        <translation>有些可能还差得远</translation>
    </message>
    <message>
        <source>For linear regression the lowest cost, J\*, can be worked out exactly. So Thetascope stops when θ has truly arrived. The curve shows J − J\*, the cost still to lose. With these settings, arriving takes 483,723 steps.</source>
        <translation>线性回归的最小代价 J\* 可以精确算出，所以 Thetascope 能等 θ 真正到位了再停。曲线画的是 J − J\*，也就是还能再降多少。按现在的设置，要走 483,723 步。</translation>
    </message>
    <message>
        <source>Use what you know to arrive much sooner.</source>
        <translation>用你学过的方法，让它快得多。</translation>
    </message>
    <message>
        <source>Make the bowl rounder with **Z-score**. Then raise α, or press **Auto**.</source>
        <translation>先用**标准化**让碗变圆，再加大 α，或者点**自动**。</translation>
    </message>
    <message>
        <source>With **Z-score** and **Auto** it takes 10,162 steps, so no fixed count suits both runs. Where J\* is unknown, run ten times as long and see whether θ still moves.</source>
        <translation>用**标准化**加**自动**，只要 10,162 步。可见没有哪个固定步数能同时适合这两次运行。如果不知道 J\*，就多跑十倍的步数，看 θ 还动不动。</translation>
    </message>
    <message>
        <source>So far, each step has read all the rows. That is *batch* descent. One pass through the rows is called an *epoch*. This table has 100 rows, and we allow 5 epochs.</source>
        <translation>到目前为止，每一步都要读完所有行，这叫*批量*梯度下降。把所有行读一遍，叫作一*轮*。这张表有 100 行，我们只让它跑 5 轮。</translation>
    </message>
    <message>
        <source>How many steps does batch descent get to take?</source>
        <translation>批量梯度下降一共能走几步？</translation>
    </message>
    <message>
        <source>How many rows does one step read?</source>
        <translation>走一步要读多少行？</translation>
    </message>
    <message>
        <source>One step for each epoch. Press **Play**: each points straight downhill, but reading 500 rows has bought little. J is still 9.11, and its minimum is 0.144.</source>
        <translation>一轮只走一步。点**播放**：每一步都正对着下坡方向，但读了 500 行，收获却不大。J 还有 9.11，而最小值是 0.144。</translation>
    </message>
    <message>
        <source>*Stochastic* means random. This descent shuffles the rows, then takes a step after each single one. The marked point in **Fit** is the row in use. α is the same as before.</source>
        <translation>*随机*梯度下降先把各行打乱，然后每读一行就走一步。**拟合**里标出的点就是正在用的那一行。α 和刚才一样。</translation>
    </message>
    <message>
        <source>Will J fall at every step?</source>
        <translation>J 每一步都会下降吗？</translation>
    </message>
    <message>
        <source>A step pleases one row. J measures all of them.</source>
        <translation>每一步只照顾一行，而 J 衡量的是所有行。</translation>
    </message>
    <message>
        <source>Press **Play**. Each row pulls its own way, so the path staggers. But after one epoch, at step 100, J is already 0.148.</source>
        <translation>点**播放**。每一行都往自己的方向拉，所以路径摇摇晃晃。不过才跑完一轮，到第 100 步，J 就已经降到 0.148 了。</translation>
    </message>
    <message>
        <source>Yes, if α is small enough</source>
        <translation>会，只要 α 足够小</translation>
    </message>
    <message>
        <source>No, some steps will raise it</source>
        <translation>不会，有些步会让它上升</translation>
    </message>
    <message>
        <source>*Mini-batch* descent lies between the two. Here each step averages 10 of the 100 rows, so their pulls partly cancel.</source>
        <translation>*小批量*梯度下降介于两者之间。这里每一步从 100 行中取 10 行求平均，各行的拉扯就抵消了一部分。</translation>
    </message>
    <message>
        <source>How many steps does it take in 5 epochs?</source>
        <translation>跑 5 轮，一共走几步？</translation>
    </message>
    <message>
        <source>First count the steps that it takes to read every row once.</source>
        <translation>先算算把所有行读一遍要走几步。</translation>
    </message>
    <message>
        <source>Press **Play**. The path is nearly straight, and J ends at 0.145. Then set **Batch size** to 2: more steps, but a rougher path.</source>
        <translation>点**播放**。路径几乎是直的，J 最后是 0.145。再把**批量大小**改成 2：步数多了，路径也更曲折了。</translation>
    </message>
    <message>
        <source>Stochastic descent never settles. Even at the bottom, each row pulls it away again. The level at which J hovers is its *noise floor*. The curve shows J − J\*, the cost above the minimum.</source>
        <translation>随机梯度下降总也停不稳：就算到了碗底，下一行又会把它拉走。J 徘徊的这个高度叫*噪声下限*。曲线画的是 J − J\*，也就是比最小值高出多少。</translation>
    </message>
    <message>
        <source>What would bring J closer to the minimum?</source>
        <translation>怎样才能让 J 更接近最小值？</translation>
    </message>
    <message>
        <source>How far can one row pull θ? What sets that distance?</source>
        <translation>一行数据能把 θ 拉多远？这个距离由什么决定？</translation>
    </message>
    <message>
        <source>Long early steps cover the distance, and short late ones calm the jitter. Press **Decay α** in the banner: J − J\* ends more than 1,000 times lower.</source>
        <translation>开始步子大，走得快；后来步子小，抖动就平息了。点结论栏里的**衰减 α**：J − J\* 最后缩小了 1,000 多倍。</translation>
    </message>
    <message>
        <source>More epochs with the same α</source>
        <translation>α 不变，多跑几轮</translation>
    </message>
    <message>
        <source>A larger α</source>
        <translation>加大 α</translation>
    </message>
    <message>
        <source>An α that shrinks as the run goes on</source>
        <translation>让 α 越来越小</translation>
    </message>
    <message>
        <source>Here all three race, with the same α. The curves count rows read, because reading is the work. This run is the mini-batch one.</source>
        <translation>现在让三种方法用同一个 α 比一比。横轴是读过的行数，因为工作量主要花在读数据上。本次运行用的是小批量。</translation>
    </message>
    <message>
        <source>Which will be lowest at the very end, after 80 epochs?</source>
        <translation>跑完 80 轮，哪一种的代价最低？</translation>
    </message>
    <message>
        <source>Which of them has no noise floor? Press **Play** to see.</source>
        <translation>哪一种没有噪声下限？点**播放**看看。</translation>
    </message>
    <message>
        <source>Stochastic leads first, then mini-batch. Batch starts slowest, but has no noise floor, and passes them both. So use batch on small tables, and mini-batches when one pass through the rows is slow.</source>
        <translation>起初随机领先，随后小批量领先。批量起步最慢，但没有噪声下限，最终反超。所以数据少就用批量；数据多到读一遍都很慢，就用小批量。</translation>
    </message>
    <message>
        <source>Batch descent</source>
        <translation>批量梯度下降</translation>
    </message>
    <message>
        <source>Mini-batch descent</source>
        <translation>小批量梯度下降</translation>
    </message>
    <message>
        <source>Stochastic descent</source>
        <translation>随机梯度下降</translation>
    </message>
    <message>
        <source>Each of these 506 rows is a district of Boston. From 12 features we predict MEDV, its typical home value in thousands of dollars. The plot shows each row’s real value and its prediction. Descent needs 10,162 steps to converge.</source>
        <translation>这 506 行，每行是波士顿的一个街区。我们用 12 个特征预测 MEDV，即街区房价的中位数，单位是千美元。图中画出了每一行的真实值和预测值。梯度下降要走 10,162 步才收敛。</translation>
    </message>
    <message>
        <source>When will the predictions look finished?</source>
        <translation>预测值到什么时候看起来就不再变了？</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the step number as the picture settles.</source>
        <translation>点**播放**，留意画面稳定下来时是第几步。</translation>
    </message>
    <message>
        <source>The picture hardly changes after the first 200 steps. The rest only polish the last digits. Could we skip the steps altogether?</source>
        <translation>前 200 步之后，画面就几乎不变了，剩下的步数只是在打磨最后几位小数。能不能干脆一步都不走呢？</translation>
    </message>
    <message>
        <source>Within a few hundred steps</source>
        <translation>几百步之内</translation>
    </message>
    <message>
        <source>About halfway</source>
        <translation>走到一半左右</translation>
    </message>
    <message>
        <source>Only at the very end</source>
        <translation>直到最后才不变</translation>
    </message>
    <message>
        <source>At the bottom of the bowl the ground is level, so the gradient is zero. Solving that for θ gives the *normal equation*:

$$θ = (X^T X)^{−1} X^T y$$

The ⁻¹ is the matrix version of dividing.</source>
        <translation>碗底是平的，所以那里的梯度为零。由此解出 θ，就得到*正规方程*：

$$θ = (X^T X)^{−1} X^T y$$

其中 ⁻¹ 表示求逆，相当于矩阵的除法。</translation>
    </message>
    <message>
        <source>How will its coefficients compare with those that descent found?</source>
        <translation>它算出的系数，和梯度下降的结果相比会怎样？</translation>
    </message>
    <message>
        <source>Under **Solver**, press **Normal equation**, and watch the table.</source>
        <translation>在**求解器**里点**正规方程**，再看表格。</translation>
    </message>
    <message>
        <source>Both find the bottom of the same bowl, and R² stays at 0.7343. The normal equation needs no α and no steps.</source>
        <translation>两种方法找的是同一个碗底，R² 仍是 0.7343。正规方程既不需要 α，也不需要迭代。</translation>
    </message>
    <message>
        <source>They will fit better</source>
        <translation>拟合得更好</translation>
    </message>
    <message>
        <source>They will be the same</source>
        <translation>完全一样</translation>
    </message>
    <message>
        <source>They will fit worse</source>
        <translation>拟合得更差</translation>
    </message>
    <message>
        <source>Now scaling is off. TAX runs up to 711 while CHAS is only 0 or 1, so the bowl is a ravine. After 10,000 steps, descent has an R² of −0.02: no better than guessing the average.</source>
        <translation>现在关掉了缩放。TAX 最大到 711，CHAS 却只有 0 或 1，于是碗变成了峡谷。走了 10,000 步，梯度下降的 R² 只有 −0.02，和猜平均值差不多。</translation>
    </message>
    <message>
        <source>Get a good fit by changing only the **Solver**.</source>
        <translation>只改**求解器**，得到一个好的拟合。</translation>
    </message>
    <message>
        <source>Which solver does not have to walk along the ravine?</source>
        <translation>哪种方法不用沿着峡谷一步步走？</translation>
    </message>
    <message>
        <source>The normal equation does not care about the bowl’s shape. So why ever descend? With many thousands of features the equation gets very slow. And most other models have no such equation.</source>
        <translation>正规方程不在乎碗是什么形状。那为什么还要学梯度下降？因为特征多到成千上万时，解方程会非常慢；而且其他大多数模型根本没有这样的方程。</translation>
    </message>
    <message>
        <source>This is the exact fit: no other θ has a lower cost. Still, its typical error, called *RMSE*, is 4.7 thousand dollars. And 16 districts have a real value of exactly 50, because the records stop there. The model predicts too little for all of them.</source>
        <translation>这是精确解，没有别的 θ 代价更低。可它的典型误差（叫作 *RMSE*）仍有 4.7 千美元。还有 16 个街区的真实值恰好是 50，因为记录到此封顶。模型对它们的预测全都偏低。</translation>
    </message>
    <message>
        <source>What could make the errors smaller?</source>
        <translation>怎样才可能让误差更小？</translation>
    </message>
    <message>
        <source>We are already at the very bottom of this bowl.</source>
        <translation>我们已经在这个碗的最底部了。</translation>
    </message>
    <message>
        <source>A solver only finds the best θ for the features that it is given. To do better you need a different bowl: new features, a curve, or cleaner records.</source>
        <translation>求解方法只能在给定的特征下找出最好的 θ。想更进一步，就得换一个碗：加入新特征、改用曲线，或者清理数据。</translation>
    </message>
    <message>
        <source>More steps</source>
        <translation>多走几步</translation>
    </message>
    <message>
        <source>Another solver</source>
        <translation>换一种求解方法</translation>
    </message>
    <message>
        <source>Better features or better data</source>
        <translation>更好的特征或数据</translation>
    </message>
    <message>
        <source>These 24 points follow a wave. We fit 18, and *hold out* the 6 rings to test the model on points that it has not seen. RMSE is its typical error.

A straight line cannot follow a wave: it *underfits*. A higher **Degree** adds x², x³ and so on, which let it bend.</source>
        <translation>这 24 个点大致排成波浪形。我们用其中 18 个来拟合，*留出* 6 个空心点，检验模型在没见过的点上表现如何。RMSE 是它的典型误差。

直线跟不上波浪，这叫*欠拟合*。提高**多项式次数**会加入 x²、x³ 等项，让线弯起来。</translation>
    </message>
    <message>
        <source>Find a degree that predicts the rings well.</source>
        <translation>找一个能把空心点预测准的次数。</translation>
    </message>
    <message>
        <source>The wave bends twice. Each extra degree allows one more bend.</source>
        <translation>波浪拐了两个弯。次数每加一，就能多拐一个弯。</translation>
    </message>
    <message>
        <source>Degree 3 is enough. The error on the fitted points falls from 0.56 to 0.26, and on the held-out ones from 0.72 to 0.36.</source>
        <translation>3 次就够了。参与拟合的点，误差从 0.56 降到 0.26；留出的点，误差从 0.72 降到 0.36。</translation>
    </message>
    <message>
        <source>Is more better?</source>
        <translation>越高越好吗？</translation>
    </message>
    <message>
        <source>If degree 3 is good, is more better? More bends can only bring the curve closer to the points that it is fitted to.</source>
        <translation>既然 3 次不错，是不是越高越好？弯越多，曲线只会越贴近参与拟合的点。</translation>
    </message>
    <message>
        <source>At degree 12, what happens to the error on the held-out rings?</source>
        <translation>次数取 12 时，留出的空心点上的误差会怎样？</translation>
    </message>
    <message>
        <source>Set **Degree** and look at the curve near the rings.</source>
        <translation>改一下**多项式次数**，看看空心点附近的曲线。</translation>
    </message>
    <message>
        <source>The error on the fitted points falls from 0.26 to 0.16. On the rings it climbs from 0.36 to 6.51. The curve is chasing the noise: it *overfits*.</source>
        <translation>参与拟合的点，误差从 0.26 降到 0.16；空心点上的误差却从 0.36 涨到 6.51。曲线把噪声也学了进去，这叫*过拟合*。</translation>
    </message>
    <message>
        <source>It falls too</source>
        <translation>也会变小</translation>
    </message>
    <message>
        <source>It hardly changes</source>
        <translation>几乎不变</translation>
    </message>
    <message>
        <source>It grows a lot</source>
        <translation>大幅增加</translation>
    </message>
    <message>
        <source>These wild bends need huge θ: the largest is 476 in size. The *L2 penalty* makes large θ costly, by adding this to J:

$$\frac{λ}{2m} (θ_1^2 + θ_2^2 + …)$$

λ (“lambda”) sets how strong the penalty is.</source>
        <translation>要弯得这么厉害，θ 就得非常大：绝对值最大的达到 476。*L2 惩罚*在 J 上加了下面这一项，θ 越大，代价越高：

$$\frac{λ}{2m} (θ_1^2 + θ_2^2 + …)$$

λ（读作“兰姆达”）决定惩罚的力度。</translation>
    </message>
    <message>
        <source>Keep degree 12, and calm the curve with the **L2** slider.</source>
        <translation>保持 12 次不变，用 **L2** 滑块让曲线平缓下来。</translation>
    </message>
    <message>
        <source>A little is enough. Try values below 1.</source>
        <translation>一点点就够了，试试小于 1 的值。</translation>
    </message>
    <message>
        <source>With λ = 0.1 the largest θ is 1.4 in size, and the held-out RMSE falls from 6.51 to 0.34. The curve still can bend, but only where the points make it worth the price.</source>
        <translation>λ = 0.1 时，θ 的绝对值最大只有 1.4，留出集 RMSE 从 6.51 降到 0.34。曲线仍然可以弯，但只在数据确实需要的地方才弯。</translation>
    </message>
    <message>
        <source>A stronger penalty</source>
        <translation>更强的惩罚</translation>
    </message>
    <message>
        <source>Here λ is 0.1, and the held-out RMSE is 0.34. A stronger penalty pushes every θ but the intercept closer to zero.</source>
        <translation>现在 λ 是 0.1，留出集 RMSE 是 0.34。惩罚越强，除截距以外的 θ 就越接近零。</translation>
    </message>
    <message>
        <source>What will the curve look like with λ = 100?</source>
        <translation>λ = 100 时，曲线会是什么样？</translation>
    </message>
    <message>
        <source>What is left of the prediction when those θ are nearly zero? Type it beside **L2** and see.</source>
        <translation>这些 θ 都接近零时，预测值里还剩下什么？把它填在 **L2** 旁边看看。</translation>
    </message>
    <message>
        <source>The model underfits again, and the held-out RMSE rises to 0.84. So choose the degree and λ by the error on held-out points, never by the error on the fitted ones.</source>
        <translation>模型又欠拟合了，留出集 RMSE 升到 0.84。所以选次数和 λ，要看留出的点上的误差，不能看参与拟合的点。</translation>
    </message>
    <message>
        <source>Almost flat</source>
        <translation>几乎是平的</translation>
    </message>
    <message>
        <source>An even better wave</source>
        <translation>更漂亮的波浪</translation>
    </message>
    <message>
        <source>Wild again</source>
        <translation>又开始乱弯</translation>
    </message>
    <message>
        <source>Outliers and leverage</source>
        <translation>离群点与杠杆点</translation>
    </message>
    <message>
        <source>One point far off</source>
        <translation>一个离群的点</translation>
    </message>
    <message>
        <source>Ten of these points lie along a straight line. One lies far above it: an *outlier*. Yet the best fit does not follow the ten. Remember that J adds up the squares of the errors.</source>
        <translation>这些点里有十个排成一条直线，还有一个高高在上，这样的点叫*离群点*。可是最好的拟合并没有顺着那十个点走。别忘了，J 加起来的是误差的平方。</translation>
    </message>
    <message>
        <source>One error is 3 times as large as another. How many times as much does it add to J?</source>
        <translation>一个误差是另一个的 3 倍，它对 J 的贡献是另一个的几倍？</translation>
    </message>
    <message>
        <source>Square both errors, then compare.</source>
        <translation>先把两个误差都平方，再比较。</translation>
    </message>
    <message>
        <source>So one large error outweighs many small ones, and the line leans toward the outlier. Here that one point makes up 76% of J.</source>
        <translation>所以一个大误差抵得上许多小误差，直线就被离群点拉了过去。这里单是这一个点，就占了 J 的 76%。</translation>
    </message>
    <message>
        <source>With it and without it</source>
        <translation>有它和没它</translation>
    </message>
    <message>
        <source>A *residual* is how far a point lies above or below the line. In **Residuals**, an outlier stands out at once.

To see what one point does, fit without it. Right-click a point to exclude its row. Ctrl+Z takes that back.</source>
        <translation>一个点比直线高出或低出多少，叫作它的*残差*。在**残差**图里，离群点一眼就能看出来。

想知道一个点有多大影响，就去掉它再拟合一次。右键单击一个点，可以排除这一行；按 Ctrl+Z 可以撤销。</translation>
    </message>
    <message>
        <source>Exclude one row, so that the line fits the rest almost perfectly.</source>
        <translation>排除一行，让直线几乎完美地拟合其余的点。</translation>
    </message>
    <message>
        <source>Choose the point with the largest residual.</source>
        <translation>选残差最大的那个点。</translation>
    </message>
    <message>
        <source>Without row 3, the slope falls from 0.5 to 0.35. On real data, first ask why the point is odd. Mend a typing error, but keep a true value, or report both fits.</source>
        <translation>去掉第 3 行，斜率从 0.5 降到 0.35。面对真实数据，要先弄清这个点为什么反常：录入错误就改正；如果数值属实，就应保留，或者把两种结果都写出来。</translation>
    </message>
    <message>
        <source>A long lever</source>
        <translation>杠杆越长，力量越大</translation>
    </message>
    <message>
        <source>Back to the seven houses. The line always passes through their average area and average price, and it tips about that point like a seesaw.

**Try:** Drag a house up, then press Ctrl+Z. Do the same with another.</source>
        <translation>回到那七套房子。直线总会经过“平均面积、平均价格”这个点，并且像跷跷板一样绕着它转。

**试一试：** 把一套房子往上拖，再按 Ctrl+Z 撤销；换一套再试试。</translation>
    </message>
    <message>
        <source>You raise one price by the same amount. Which house tilts the line most?</source>
        <translation>把某一套的价格抬高同样多，哪一套最能改变直线的倾斜程度？</translation>
    </message>
    <message>
        <source>On a seesaw, where do you sit to have the most effect?</source>
        <translation>坐在跷跷板的什么位置，最容易把它压下去？</translation>
    </message>
    <message>
        <source>Its area is farthest from the average, so it has the most *leverage*. It tilts the line 13 times as much as the house of 300 square feet. Leverage depends on x alone.</source>
        <translation>它的面积离平均值最远，所以*杠杆值*最大。它对斜率的影响，是 300 平方英尺那套的 13 倍。杠杆值只和 x 有关。</translation>
    </message>
    <message>
        <source>The smallest house</source>
        <translation>面积最小的</translation>
    </message>
    <message>
        <source>A house in the middle</source>
        <translation>面积居中的</translation>
    </message>
    <message>
        <source>The largest house</source>
        <translation>面积最大的</translation>
    </message>
    <message>
        <source>A point on its own</source>
        <translation>孤零零的点</translation>
    </message>
    <message>
        <source>Here ten points share the same x, and one stands alone on the right. The fit looks respectable: R² is 0.67.</source>
        <translation>这里有十个点的 x 完全相同，另一个点独自待在右边。拟合看上去还不错：R² 是 0.67。</translation>
    </message>
    <message>
        <source>You drag the lone point straight down, a long way. How large is its residual then?</source>
        <translation>把那个孤立的点竖直往下拖很远，它的残差会变成多大？</translation>
    </message>
    <message>
        <source>Drag it, and watch the line.</source>
        <translation>拖一拖，注意看直线。</translation>
    </message>
    <message>
        <source>The line follows it wherever it goes, because that one point decides the slope. So a small residual does not prove that a point is harmless. Always look at the plot, and not only at R².</source>
        <translation>它到哪里，直线就跟到哪里，因为斜率完全由这一个点决定。可见残差小，并不代表这个点没有问题。一定要看图，不能只看 R²。</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>非常大</translation>
    </message>
    <message>
        <source>Still zero</source>
        <translation>仍然是零</translation>
    </message>
    <message>
        <source>Ridge against lasso</source>
        <translation>岭回归与 Lasso</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>A penalty makes large θ costly. The L2 penalty charges for each θ squared, and a fit with it is called *ridge*. This model of Boston’s home values has 12 features, and no penalty yet.</source>
        <translation>加上惩罚后，θ 越大，代价越高。L2 惩罚按每个 θ 的平方计算，带这种惩罚的回归叫*岭回归*。这个波士顿房价模型有 12 个特征，目前还没有加惩罚。</translation>
    </message>
    <message>
        <source>With a strong ridge, λ = 1000, how many coefficients become exactly zero?</source>
        <translation>把岭回归的惩罚加到 λ = 1000，有多少个系数会恰好变成零？</translation>
    </message>
    <message>
        <source>Type it beside **L2**, and read the table.</source>
        <translation>把它填在 **L2** 旁边，再看表格。</translation>
    </message>
    <message>
        <source>The square of a small θ is tiny, so ridge stops pushing as a θ nears zero. The large θ shrink a lot, but every feature stays in the model.</source>
        <translation>很小的 θ，平方之后就微不足道了，所以 θ 越接近零，岭回归就越不去管它。大的 θ 明显缩小，但每个特征都还留在模型里。</translation>
    </message>
    <message>
        <source>Not one</source>
        <translation>一个也没有</translation>
    </message>
    <message>
        <source>A few of them</source>
        <translation>少数几个</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>大多数</translation>
    </message>
    <message>
        <source>The lasso chooses</source>
        <translation>Lasso：把特征筛掉</translation>
    </message>
    <message>
        <source>The L1 penalty charges for the size of each θ, without squaring it. A fit with it is called the *lasso*. It adds this to J:

$$\frac{λ}{m} (|θ_1| + |θ_2| + …)$$

**Try:** Drag the **L1** slider slowly to the right.</source>
        <translation>L1 惩罚按每个 θ 的绝对值计算，不取平方。带这种惩罚的回归叫 *Lasso*。它在 J 上加的是：

$$\frac{λ}{m} (|θ_1| + |θ_2| + …)$$

**试一试：** 把 **L1** 滑块慢慢往右拖。</translation>
    </message>
    <message>
        <source>With λ = 1000, how many features keep a coefficient that is not zero?</source>
        <translation>λ = 1000 时，还有几个特征的系数不是零？</translation>
    </message>
    <message>
        <source>Type it beside **L1**, and count. The intercept is not a feature.</source>
        <translation>把它填在 **L1** 旁边，然后数一数。截距不算特征。</translation>
    </message>
    <message>
        <source>Only RM, PTRATIO and LSTAT are left, and R² is still 0.6, against 0.73 with all of them. The lasso pushes just as hard on a small θ, so the weak ones reach zero.</source>
        <translation>只剩下 RM、PTRATIO 和 LSTAT，R² 仍有 0.6，而用上全部特征是 0.73。不管 θ 多小，Lasso 都用同样的力气去压，所以作用弱的系数就被压成了零。</translation>
    </message>
    <message>
        <source>Why exactly zero?</source>
        <translation>为什么恰好是零？</translation>
    </message>
    <message>
        <source>Here is a lasso with two features. Think of the penalty as a budget: θ must stay inside the diamond. The ovals show the errors alone. The answer is where the smallest possible oval touches the diamond.

**Try:** Drag the **L1** slider left and right.</source>
        <translation>这是只有两个特征的 Lasso。可以把惩罚看成一笔预算：θ 只能待在菱形里面。椭圆表示不含惩罚的误差。椭圆由小变大，最先碰到菱形的地方就是答案。

**试一试：** 左右拖动 **L1** 滑块。</translation>
    </message>
    <message>
        <source>Where do they touch when θ₂ is exactly zero?</source>
        <translation>θ₂ 恰好为零时，两者在哪里相碰？</translation>
    </message>
    <message>
        <source>Which points of the diamond have a height of zero?</source>
        <translation>菱形上哪些点的纵坐标是零？</translation>
    </message>
    <message>
        <source>Corners stick out, so an oval often meets one first, and at a corner one θ is zero. Ridge’s budget is a circle, with no corners. Set **L1** to 0 and **L2** to 100 to see it.</source>
        <translation>顶点向外突出，椭圆往往先碰到它，而顶点上总有一个 θ 是零。岭回归的预算是一个圆，没有顶点。把 **L1** 设为 0、 **L2** 设为 100 看看。</translation>
    </message>
    <message>
        <source>On a flat side of the diamond</source>
        <translation>在菱形的边上</translation>
    </message>
    <message>
        <source>At a corner of the diamond</source>
        <translation>在菱形的顶点上</translation>
    </message>
    <message>
        <source>Which one to use</source>
        <translation>该用哪一个</translation>
    </message>
    <message>
        <source>Back in Boston, each curve follows one θ as the lasso’s λ grows. One by one they reach zero.

Use ridge when many features each help a little. Use the lasso when you want a short list.</source>
        <translation>回到波士顿的数据。每条曲线表示一个 θ 随 Lasso 的 λ 增大而变化，它们一个接一个地变成零。

如果许多特征各有一点用，就选岭回归；如果只想留下少数几个，就选 Lasso。</translation>
    </message>
    <message>
        <source>Which feature does the lasso keep the longest?</source>
        <translation>哪个特征被 Lasso 保留得最久？</translation>
    </message>
    <message>
        <source>Follow the curves to the right, and find the last to reach zero.</source>
        <translation>顺着曲线往右看，找出最后变成零的那一条。</translation>
    </message>
    <message>
        <source>On its own, LSTAT predicts best. But a dropped feature is not proved useless: of two features that say much the same, the lasso tends to keep only one.</source>
        <translation>单独来看，LSTAT 的预测能力最强。不过被筛掉的特征未必没用：两个特征的信息差不多时，Lasso 往往只留下一个。</translation>
    </message>
    <message>
        <source>RM, the number of rooms</source>
        <translation>RM（房间数）</translation>
    </message>
    <message>
        <source>LSTAT, the share of poorer residents</source>
        <translation>LSTAT（低收入居民比例）</translation>
    </message>
    <message>
        <source>PTRATIO, the pupils for each teacher</source>
        <translation>PTRATIO（生师比）</translation>
    </message>
    <message>
        <source>Choosing by cross-validation</source>
        <translation>用交叉验证做选择</translation>
    </message>
    <message>
        <source>Which points to hold out?</source>
        <translation>留出哪些点？</translation>
    </message>
    <message>
        <source>We judge a model on held-out points, the rings. Here their RMSE is 0.36. But those 6 points were picked at random. The **Seed** decides which.</source>
        <translation>我们用留出的空心点来评价模型，这里它们的 RMSE 是 0.36。但这 6 个点是随机抽的，抽到哪些由**种子**决定。</translation>
    </message>
    <message>
        <source>You hold out another 6 points, with the same degree. What happens to the held-out RMSE?</source>
        <translation>次数不变，换 6 个点留出，留出集 RMSE 会怎样？</translation>
    </message>
    <message>
        <source>Try a few whole numbers as the **Seed**, and read the banner.</source>
        <translation>给**种子**换几个整数，看看结论栏。</translation>
    </message>
    <message>
        <source>Seed 2 gives 0.45, and seed 4 gives 0.20. With so few points, one test is mostly luck. It could easily make us choose the wrong model.</source>
        <translation>种子取 2 时是 0.45，取 4 时是 0.20。点这么少，只检验一次多半是碰运气，很容易选错模型。</translation>
    </message>
    <message>
        <source>It can change a lot</source>
        <translation>可能变化很大</translation>
    </message>
    <message>
        <source>Everyone takes a turn</source>
        <translation>轮流当考题</translation>
    </message>
    <message>
        <source>*Cross-validation* deals the 24 rows into 6 equal groups, called *folds*. It holds out one fold, fits the others, and tests on the one held out. It does that for each fold in turn, and averages the errors.</source>
        <translation>*交叉验证*把 24 行平均分成 6 组，每组叫一*折*。每次留出一折，用其余各折拟合，再用留出的那一折检验。每一折都轮一遍，最后把误差取平均。</translation>
    </message>
    <message>
        <source>How many rows does each of those fits learn from?</source>
        <translation>每次拟合用到多少行？</translation>
    </message>
    <message>
        <source>First work out how many rows one fold has.</source>
        <translation>先算出一折有多少行。</translation>
    </message>
    <message>
        <source>Each fit leaves out 4 rows. In the end every row has been tested once, by a fit that never saw it. That is far steadier than a single split.</source>
        <translation>每次拟合留出 4 行。一轮下来，每一行都被检验过一次，而且检验它的模型从没见过它。这比只划分一次可靠得多。</translation>
    </message>
    <message>
        <source>Choosing the degree</source>
        <translation>选择多项式次数</translation>
    </message>
    <message>
        <source>**Cross-validation** shows two errors for each degree. The *training* error is on the fitted points, and only ever falls. The *validation* error is on the folds held out. This curve has degree 10.</source>
        <translation>**交叉验证**图为每个次数画出两种误差。*训练*误差来自参与拟合的点，次数越高只会越小；*验证*误差来自留出的各折。现在的曲线是 10 次。</translation>
    </message>
    <message>
        <source>Choose the degree that will predict new points best.</source>
        <translation>选出预测新数据最准的次数。</translation>
    </message>
    <message>
        <source>Go by the validation curve, and not by the training curve.</source>
        <translation>要看验证误差的曲线，不要看训练误差的。</translation>
    </message>
    <message>
        <source>The validation error is least at degree 3, where it is 0.35. To the left the model underfits, and to the right it overfits. **Best** makes this choice for you.</source>
        <translation>验证误差在 3 次时最小，为 0.35。往左是欠拟合，往右是过拟合。点**最优**可以自动做出这个选择。</translation>
    </message>
    <message>
        <source>Choosing λ</source>
        <translation>选择 λ</translation>
    </message>
    <message>
        <source>The same method chooses a penalty. This curve has degree 12 and a very strong L2 penalty, so it underfits. **Cross-validation** now shows the errors for each λ.</source>
        <translation>同样的方法也能用来选惩罚的力度。这条曲线是 12 次，L2 惩罚又很强，所以欠拟合了。**交叉验证**图现在画的是每个 λ 对应的误差。</translation>
    </message>
    <message>
        <source>Find a better λ.</source>
        <translation>找一个更好的 λ。</translation>
    </message>
    <message>
        <source>Move **L2** to where the validation curve is lowest, or press **Best** beside it.</source>
        <translation>把 **L2** 调到验证曲线最低的地方，或者点它旁边的**最优**。</translation>
    </message>
    <message>
        <source>The winner’s score is a little too kind, because we picked it for that very score. For an honest final figure, also hold out some rows that play no part in the choosing.</source>
        <translation>胜出者的分数会略微偏乐观，因为我们正是按这个分数挑中它的。想得到可信的最终成绩，还要另外留出一些行，完全不参与挑选。</translation>
    </message>
    <message>
        <source>Finding the bug</source>
        <translation>找出代码里的错误</translation>
    </message>
    <message>
        <source>Print the first step</source>
        <translation>先打印第一步</translation>
    </message>
    <message>
        <source>A learner wrote gradient descent for this table of 100 rows, and it blows up. The quickest test is to print θ after a single step.

Right code prints 0.6966 and 0.7777. Compare what the learner’s code printed.</source>
        <translation>一位同学为这张 100 行的表写了梯度下降，结果数值越来越大。最快的排查办法，是只走一步就把 θ 打印出来。

正确的代码会输出 0.6966 和 0.7777。对比一下这位同学的输出。</translation>
    </message>
    <message>
        <source>What is the likely bug?</source>
        <translation>最可能是哪里写错了？</translation>
    </message>
    <message>
        <source>Divide each printed number by the right one.</source>
        <translation>用输出的每个数除以正确的数。</translation>
    </message>
    <message>
        <source>Both numbers are 100 times too large. The code sums over the rows and forgets to average. The **Check** view finds this by replaying known mistakes until one prints the same numbers.</source>
        <translation>两个数都大了 100 倍：代码对各行求了和，却忘了取平均。**检查**视图会把常见错误逐个重演，直到某一个的输出和它一样。</translation>
    </message>
    <message>
        <source>It adds the gradient, and should subtract it</source>
        <translation>该减去梯度，却写成了加</translation>
    </message>
    <message>
        <source>It does not divide by the number of rows</source>
        <translation>忘了除以行数</translation>
    </message>
    <message>
        <source>It leaves out the intercept</source>
        <translation>漏掉了截距</translation>
    </message>
    <message>
        <source>One right, one wrong</source>
        <translation>一个对，一个错</translation>
    </message>
    <message>
        <source>Another learner, with the same table and one step. Again, right code prints 0.6966 and 0.7777. This time θ₀ is right, and θ₁ is a little too small.</source>
        <translation>另一位同学，同一张表，同样只走一步。正确的输出仍是 0.6966 和 0.7777。这次 θ₀ 是对的，θ₁ 却小了一点。</translation>
    </message>
    <message>
        <source>Which bug would spare θ₀ but not θ₁?</source>
        <translation>哪种错误不影响 θ₀，却会影响 θ₁？</translation>
    </message>
    <message>
        <source>Two of these would change both numbers.</source>
        <translation>其中有两种会让两个数都变。</translation>
    </message>
    <message>
        <source>The new θ₀ has already made the errors smaller, so θ₁ gets a weaker push. Work out every gradient first, and only then change θ.</source>
        <translation>新的 θ₀ 已经让误差变小了，θ₁ 得到的推力也就变弱了。应该先算出所有梯度，再更新 θ。</translation>
    </message>
    <message>
        <source>α is too small</source>
        <translation>α 太小了</translation>
    </message>
    <message>
        <source>The last row is skipped</source>
        <translation>漏掉了最后一行</translation>
    </message>
    <message>
        <source>θ₀ is changed too early</source>
        <translation>θ₀ 更新得太早了</translation>
    </message>
    <message>
        <source>A longer run</source>
        <translation>多跑一会儿</translation>
    </message>
    <message>
        <source>The same learner leaves the bug in, and runs 1,500 steps. Now the code prints the very same numbers as right code.</source>
        <translation>这位同学没有改代码，直接跑了 1,500 步。这回的输出和正确的代码一模一样。</translation>
    </message>
    <message>
        <source>What does a right final θ prove about the code?</source>
        <translation>最终的 θ 正确，能说明代码怎么样？</translation>
    </message>
    <message>
        <source>Can two different paths end at the same place?</source>
        <translation>两条不同的路，能不能走到同一个终点？</translation>
    </message>
    <message>
        <source>Many wrong paths still end at the bottom of the bowl, so convergence hides the bug. That is why you test with one or two steps.</source>
        <translation>许多走错的路最后也会到达碗底，所以收敛会把错误掩盖起来。这就是要用一两步来测试的原因。</translation>
    </message>
    <message>
        <source>That it has no bug</source>
        <translation>代码没有错误</translation>
    </message>
    <message>
        <source>Only that it reaches the bottom</source>
        <translation>只能说明它走到了碗底</translation>
    </message>
    <message>
        <source>Two different answers</source>
        <translation>两个不同的答案</translation>
    </message>
    <message>
        <source>A last learner scales the seven houses with Z-score, runs to the end, and gets these θ. But a statistics package gives an intercept of 1,772 and a slope of 28.78.</source>
        <translation>最后一位同学对七套房子做了标准化，一直运行到收敛，得到了这两个 θ。可是统计软件给出的截距是 1,772，斜率是 28.78。</translation>
    </message>
    <message>
        <source>Why do they differ?</source>
        <translation>为什么不一样？</translation>
    </message>
    <message>
        <source>Does “one more unit of x” mean the same in both?</source>
        <translation>在这两个结果里，“x 增加一个单位”是同一个意思吗？</translation>
    </message>
    <message>
        <source>Both are the same line, in different units. To check your own code, open your data, choose the **Check** view, and paste what it printed.</source>
        <translation>两者是同一条直线，只是单位不同。想检查你自己的代码，就打开数据，切换到**检查**视图，把输出粘贴进去。</translation>
    </message>
    <message>
        <source>The θ belong to the scaled area</source>
        <translation>这两个 θ 对应的是缩放后的面积</translation>
    </message>
    <message>
        <source>The run needs more steps</source>
        <translation>步数还不够</translation>
    </message>
    <message>
        <source>The gradient has a bug</source>
        <translation>梯度算错了</translation>
    </message>
    <message>
        <source>The cost of a line</source>
        <translation>一条直线的代价</translation>
    </message>
    <message>
        <source>One step downhill</source>
        <translation>往下走一步</translation>
    </message>
    <message>
        <source>Every house has a say</source>
        <translation>每套房子都出一份力</translation>
    </message>
    <message>
        <source>All the way down</source>
        <translation>一路走到底</translation>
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
        <source>Look at the numbers</source>
        <translation>看看具体数字</translation>
    </message>
    <message>
        <source>One α for two scales</source>
        <translation>一个 α，两种尺度</translation>
    </message>
    <message>
        <source>The cure is scaling</source>
        <translation>解决办法：缩放</translation>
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
        <source>One matrix product</source>
        <translation>一次矩阵乘法</translation>
    </message>
    <message>
        <source>Recover the recipe</source>
        <translation>找回原来的公式</translation>
    </message>
    <message>
        <source>Scaling: from ravine to bowl</source>
        <translation>缩放：把峡谷变成圆碗</translation>
    </message>
    <message>
        <source>A ravine</source>
        <translation>一道峡谷</translation>
    </message>
    <message>
        <source>A rounder bowl</source>
        <translation>更圆的碗</translation>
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
        <source>About right</source>
        <translation>恰到好处</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>来回振荡</translation>
    </message>
    <message>
        <source>The whole ladder</source>
        <translation>逐级尝试</translation>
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
        <source>Stop after a fixed count?</source>
        <translation>走够固定步数就停？</translation>
    </message>
    <message>
        <source>Stop at the truth</source>
        <translation>真正到了才停</translation>
    </message>
    <message>
        <source>Batch: every row, every step</source>
        <translation>批量：每一步都读完所有行</translation>
    </message>
    <message>
        <source>Stochastic: one row a step</source>
        <translation>随机：每一步只读一行</translation>
    </message>
    <message>
        <source>Mini-batch: a few rows a step</source>
        <translation>小批量：每一步读几行</translation>
    </message>
    <message>
        <source>The noise floor</source>
        <translation>噪声下限</translation>
    </message>
    <message>
        <source>When each pays</source>
        <translation>各有所长</translation>
    </message>
    <message>
        <source>Descent against the normal equation</source>
        <translation>梯度下降与正规方程</translation>
    </message>
    <message>
        <source>Boston, row by row</source>
        <translation>逐行看波士顿房价</translation>
    </message>
    <message>
        <source>The answer without steps</source>
        <translation>不用迭代的解法</translation>
    </message>
    <message>
        <source>No scaling needed</source>
        <translation>无需缩放</translation>
    </message>
    <message>
        <source>Exact is not perfect</source>
        <translation>精确不等于完美</translation>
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
        <source>A price on large θ</source>
        <translation>给过大的 θ 加点惩罚</translation>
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
        <translation>自动选择多项式次数</translation>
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
        <source>The L1 penalty sets every slope to 0, so all rows get the same prediction.</source>
        <translation>L1 惩罚把所有斜率都压成了 0，因此每一行的预测值都相同。</translation>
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
        <source>The prediction in this output was not checked. Give it separately, with its inputs.</source>
        <translation>这段输出里的预测值没有检查。请把它和对应的输入单独填写。</translation>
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
        <translation>你的代码是对的，但实际用的设置和你填的不同</translation>
    </message>
    <message>
        <source>Your numbers are right, though the stated run would not get so far</source>
        <translation>你的数字是对的，不过按你填的设置还走不到这么远</translation>
    </message>
    <message>
        <source>These numbers are of the start, so they say nothing yet about the descent.</source>
        <translation>这些是起点处的数字，还不能说明下降过程是否正确。</translation>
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
        <source>Whatever gave this θ, another number shows a mistake of its own.</source>
        <translation>不论这个 θ 是怎么来的，另一个数字本身就显示出一个错误。</translation>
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
        <translation>这个错误会给你的结果带来什么影响</translation>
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
        <translation>梯度前面的常数因子不对</translation>
    </message>
    <message>
        <source>Divide the sum by m, the number of rows, exactly once. Another factor acts as another α.</source>
        <translation>总和要除以行数 m，而且只除一次。因子不对，就相当于换了一个 α。</translation>
    </message>
    <message>
        <source>A θ gets what belongs to another</source>
        <translation>某个 θ 用错了梯度或旧值</translation>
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
        <translation>更新的方向反了</translation>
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
        <translation>实际步数和你填的不同</translation>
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
        <translation>实际的缩放方式和你填的不同</translation>
    </message>
    <message>
        <source>Scale each column as stated, by its own figures. A θ holds only for the scaling that it was found with.</source>
        <translation>每一列都要用它自己的统计量，按你填的方式缩放。θ 只对求出它时所用的缩放有效。</translation>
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
        <translation>代价的公式不对</translation>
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
        <translation>特征是按 {formula} 缩放的。</translation>
    </message>
    <message>
        <source>The run uses X as it was read, not scaled.</source>
        <translation>运行时用的是原始的 X，没有缩放。</translation>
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
        <translation>所有特征都用同一个均值，而它取自整个矩阵。</translation>
    </message>
    <message>
        <source>One SD or range, taken over the whole matrix, is used for all the features.</source>
        <translation>所有特征都用同一个标准差或极差，而它取自整个矩阵。</translation>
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
        <source>If it was meant to take more steps, look for a return inside the loop, or for predictions that are computed before it.</source>
        <translation>如果本应走更多步，请检查循环里是否有 return，或者预测值是否在循环之前就算好了。</translation>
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
        <translation>无法解析公式中从“{rest}”开始的部分。各项之间用 +、-、: 或 * 连接；含空格或符号的列名要放在反引号里，如 `建筑 面积`。</translation>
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
        <translation>一道题最多有 {most} 个选项。</translation>
    </message>
    <message>
        <source>The right answer must be one of the question&apos;s choices.</source>
        <translation>正确答案必须是这道题的选项之一。</translation>
    </message>
    <message>
        <source>A question&apos;s tolerance cannot be below 0.</source>
        <translation>允许的误差不能小于 0。</translation>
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
        <translation>粘贴的文本不是表格内容（{why}）。</translation>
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
        <translation>无法更改快捷方式：{reason}。</translation>
    </message>
    <message>
        <source>Thetascope is now among your apps.</source>
        <translation>Thetascope 已加入你的应用列表。</translation>
    </message>
    <message>
        <source>Thetascope already has a launcher. Renew it to make it start this copy.</source>
        <translation>Thetascope 已有快捷方式。更新后，它将启动当前这一份程序。</translation>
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
        <translation>快捷方式已移除。</translation>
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
        <translation>我的课程</translation>
    </message>
    <message>
        <source>The page was deleted. Undo brings it back.</source>
        <translation>已删除这一页，撤销即可恢复。</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页</translation>
    </message>
    <message>
        <source>The page that is being written.</source>
        <translation>正在编写的这一页。</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>添加一页</translation>
    </message>
    <message>
        <source>After this one, with the scene on screen.</source>
        <translation>加在本页之后，沿用当前画面。</translation>
    </message>
    <message>
        <source>Move this page earlier</source>
        <translation>把本页前移</translation>
    </message>
    <message>
        <source>Move this page later</source>
        <translation>把本页后移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this page</source>
        <translation>删除本页</translation>
    </message>
    <message>
        <source>The page&apos;s title</source>
        <translation>本页标题</translation>
    </message>
    <message>
        <source>The page&apos;s text</source>
        <translation>本页正文</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>A note under every page</source>
        <translation>显示在每一页下方的笔记</translation>
    </message>
    <message>
        <source>Write **bold**, *a term*, and formulas between dollar signs: {example}</source>
        <translation>可以写 **粗体**、*术语*；公式写在美元符号之间：{example}</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>As a setup file, to hand out (Ctrl+S).</source>
        <translation>保存为方案文件，以便分发（Ctrl+S）。</translation>
    </message>
    <message>
        <source>Stop writing, and see this page as a learner will.</source>
        <translation>结束编写，以学生的视角查看本页。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>This page keeps whatever is on screen.</source>
        <translation>本页会记住屏幕上当前的画面。</translation>
    </message>
    <message>
        <source>Finish writing</source>
        <translation>完成编写</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>编辑本课</translation>
    </message>
    <message>
        <source>Write a lesson from this scene</source>
        <translation>用当前画面编写课程</translation>
    </message>
    <message>
        <source>Forget which questions have been answered, in every lesson?</source>
        <translation>要清除所有课程的答题记录吗？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Forget my progress…</source>
        <translation>清除学习进度…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Hint or explanation</source>
        <translation>提示或讲解</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>查看答案</translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation>不太对，再试一次。</translation>
    </message>
    <message>
        <source>Right: {value}.</source>
        <translation>答对了：{value}。</translation>
    </message>
    <message>
        <source>The answer is {value}.</source>
        <translation>答案是 {value}。</translation>
    </message>
    <message>
        <source>You did it.</source>
        <translation>做到了！</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>不提问</translation>
    </message>
    <message>
        <source>Pick a choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>填写数字</translation>
    </message>
    <message>
        <source>Reach a goal</source>
        <translation>达成目标</translation>
    </message>
    <message>
        <source>The kind of question</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>The verdict, the limit for α, the exact fit and the rest of the run.</source>
        <translation>包括结论、α 的上限、精确解，以及还没播放到的部分。</translation>
    </message>
    <message>
        <source>Hide the results until it is answered</source>
        <translation>作答前隐藏结果</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Shown on request, and after a wrong answer:</source>
        <translation>学生求助或答错时显示：</translation>
    </message>
    <message>
        <source>Shown once it is answered:</source>
        <translation>答完后显示：</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>选项 {number}</translation>
    </message>
    <message>
        <source>This is the right choice.</source>
        <translation>把这一项设为正确答案。</translation>
    </message>
    <message>
        <source>Mark the right one:</source>
        <translation>勾选正确的一项：</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>How far off it may be</source>
        <translation>允许的误差</translation>
    </message>
    <message>
        <source>What is measured</source>
        <translation>衡量指标</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>The learner may change:</source>
        <translation>学生可以改动：</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>不低于</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>不超过</translation>
    </message>
    <message>
        <source>The learner will see the whole run. To hide it, go back to the first step.</source>
        <translation>学生会直接看到整个运行过程。想隐藏它，请先回到起点。</translation>
    </message>
    <message>
        <source>The right choice is empty.</source>
        <translation>正确的选项还是空的。</translation>
    </message>
    <message>
        <source>This scene already meets the goal. Set it back to where the learner starts.</source>
        <translation>当前画面已经达到目标，请调回学生开始时的状态。</translation>
    </message>
    <message>
        <source>Tick what the learner may change.</source>
        <translation>请勾选学生可以改动的内容。</translation>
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
        <translation>演示常见错误</translation>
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
        <translation>第 {step} 步：θ = {theta}</translation>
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
        <translation>结束演示</translation>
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
        <translation>{target} 的回归模型（{table}）</translation>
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
        <source>{count:,} (row {rows})</source>
        <translation>{count:,}（第 {rows} 行）</translation>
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
        <translation>行数越多，拟合越稳定，也越不容易过拟合。</translation>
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
        <translation>特征之间的相关系数。接近 1 时，代价曲面会从圆碗变成峡谷。</translation>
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
