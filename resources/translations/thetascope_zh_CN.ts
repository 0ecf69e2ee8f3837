<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Converges in one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converges in {steps} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J is {excess} above its minimum; R² = {r2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J is {excess} above its minimum, and R² is {r2} where the exact fit has {exact}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved by the normal equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch descent would not arrive within {cap:,} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch descent anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α = {alpha} is above the limit of {limit}, so each step overshoots further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α = {alpha} is too large for this method: the steps overshoot and J grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a safe α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its noise floor after {steps:,} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each batch pulls its own way, so θ hovers about the minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule&apos;s steps do not shrink with the gradient, so θ hovers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use every row in each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use plain descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still on its way after {steps:,} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threshold stopped the run: J changed little, but had not arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step count ran out before the minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped early at step {step:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to the minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α is needlessly small: {alpha} is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α decays too soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α is so near its limit that the zigzag hardly shrinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This method closes in slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on with automatic α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the normal equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” lies far from zero for its spread, so its θ and the intercept hold each other back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” and the intercept&apos;s 1 differ {ratio}-fold in scale, so no one α suits both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{large}” and “{small}” differ {ratio}-fold in scale, so no one α suits both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bowl is a long, narrow valley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{a}” and “{b}” are nearly the same (r = {r}), which makes a long, flat valley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{a}” is nearly a mix of “{b}” and other terms: a long, flat valley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options for reading a file do not apply to a setup or a sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redundant: the terms before it already say the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic and mini-batch descent take at most {most:,} rows × terms. Batch descent and the normal equation have no such limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arranging the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summarising the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With “{name}” the model has over {most:,} terms, which is the limit. Use fewer features or a lower degree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more terms than rows: {parameters:,} parameters cannot be found from {rows:,} rows. Use fewer features, a lower degree or an L2 penalty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target must hold numbers, and “{name}” does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be both target and feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fit needs at least two rows, and has {count} to learn from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is empty in {missing:,} of {rows:,} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target “{name}” is constant, so there is nothing to predict. Choose another target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At degree {degree} the values of “{name}” must lie within ±{most:.0e} and span at least {least:.0e}. Change its unit or lower the degree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two terms would both be called “{name}”. Rename or untick one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no feature to predict from. Choose at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: {reasons}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is written as CSV, so end it in .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thetascope model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MATLAB or Octave function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook with live formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of coefficients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The suffix picks the export, and “{name}” must end in one of {suffixes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MATLAB and Octave call a function by its file&apos;s name, and cannot call “{name}”. Use a name such as “{example}.m”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition number {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exact limit: the zones are a guide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit {limit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zigzags for {steps} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs {steps} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best α {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first {count} θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cost}, in the target&apos;s units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{target}, others held at their means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>actual {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flattest direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steepest direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{symbol} ({name}, scaled)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample of the {rows:,} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding influential rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch {epoch:,}, batch {batch:,} of {batches:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step goes too far: it lands higher than it began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{symbol} overshoots the valley floor, and will turn back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is damaged, or is not a {title}: {fault}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” cannot be read: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its JSON is invalid ({why})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its “format” is not “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no valid “version”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” was saved by a newer Thetascope, in version {version} of the format. Update Thetascope to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run diverged, so it gives no model. Lower α, or take the exact fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{part}” does not agree with the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start needs {size} values, one for each θ, and has {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is too large to predict from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{file}” has no column {absent}, which the model needs. Its columns are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without names to match, columns go by position, and “{file}” has {count}. Give the model&apos;s inputs alone ({inputs}), or the {width} columns of its training table, with or without the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has the unseen category “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}”: {explanation}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a date: “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a number like the rest: “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extrapolation: “{name}” is outside its training range, {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The α ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch, mini-batch and stochastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaled against unscaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unscaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target scaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decay {decay}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{share:.0%} held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from ({theta})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second table starts on line {line}. Choose one of them with --range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has {cells} cells, but the table has {width} columns. Put quotes around values that contain the separator, write NA for missing ones, or set --separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, other spellings were joined to the usual one: {changes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the columns&apos; types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in “{name}” were read as dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, the day or the month may come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, infinite values count as missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, cells that are not dates count as missing: {texts} on line {lines}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, “{text}” on line {line} could be {first} or {second}. Give --date-order dmy for the first, or --date-order mdy for the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first: “{text}” is {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first: “{text}” is {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is text and has no sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line has over {limit:,} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not text in the encoding {encoding}. Name the right one with --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is neither text nor an xlsx, xls or ods workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” holds a web page, XML, JSON or PDF. Save its table as CSV or xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is a folder. Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file “{path}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is a pipe or a device. Save it as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” could not be read: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to open “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has no rows of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} is empty, so it is no header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header on line {line} has {names} names, but the rows have {cells} cells. Put quotes around values that contain the separator, or set --separator or --header-row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has {columns:,} columns, and the limit is {limit:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table spans about {rows:,} rows by {columns:,} columns, and the limit is {limit:,} cells. Save a part of it and open that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines skipped as titles, units or comments: {lines}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines skipped as totals or footnotes: {lines}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, {example} was read as having a thousands mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has both decimal points and decimal commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is in percent, so 50% was read as 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” was read without its unit {unit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, cells that are not numbers like the rest count as missing: {texts} on line {lines}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, “{text}” on line {line} could be {point} or {comma}. Give the decimal mark: --decimal . for the first, or --decimal , for the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal point: “{text}” is {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal comma: “{text}” is {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header row is counted from 1, and 0 means there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date order must be dmy or mdy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column&apos;s type must be number, category or date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{given}” is no separator. Give one character, “tab” or “space”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding “{name}”. Usual ones are utf-8, cp1252 and gbk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is no cell range. Give the top left and bottom right cells, as in A1:N419.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>identifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>date: tick to use elapsed days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mostly empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark that is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” could mean {whole} or {decimal}. Type one of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a clear date. Type it as 2024-01-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet “{sheet}” was read; the workbook has {count} sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is protected by a password. Save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is damaged, too large, or not an xlsx, xls or ods workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” unpacks to {size:,} MB, and the limit is {limit:,} MB. Save the table as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>converged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at its noise floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diverged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven houses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area in square feet and price in US dollars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated: y = 4 + 3x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated from y = 4 + 3x, with noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated: three features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated from y = 4 + 3x₁ + 4x₂ + 5x₃, with noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated: area and bedrooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated from price = 50 + 1.5 × area (m²) + 30 × bedrooms, with noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated: a noisy wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated from y = sin x, with noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boston housing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harrison and Rubinfeld, 1978. MEDV is the median home value in $1,000s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>derived from race, on a discriminatory premise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is an input, and is not overwritten. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is a folder. Give the name of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” cannot be written: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide by max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min–max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean and max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean and range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-score, sample SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has no column of numbers to predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini-batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learning rate α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threshold on |ΔJ|</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L2 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold-out share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each starting θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} must be one of {choices}, not “{value}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} must be a number above 0, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} must be from {low:,} to {high:,}, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {most} runs can be pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plane needs two different places in θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step cannot be below 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thetascope setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” must hold text if it is a category, else numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table needs columns of one length, with at least one row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“data” needs exactly one of “sample”, “table” and “path”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sample “{key}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“path” must name a file on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” has moved or changed since it was opened, and is too large to go inside the setup. Open it again, then save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This setup&apos;s data, “{path}”, has moved. Put it in the setup&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” has changed since the setup was saved. Restore it, or open it as a table to work with its new content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the data file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{name}”, the day or the month may come first, and the setup does not say which. Open the data file itself and give its date order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this work (Esc).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{steps:,} steps so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled at step {step:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a finished fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agrees with the normal equation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” must end in {suffixes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the run: step {step:,}, {verdict}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step on screen: step {step:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact fit, which this run fell short of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diverged run is not a model. Its history can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s history: step, J and θ (.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models are always in the file&apos;s own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch gradient descent fit a linear regression to your own table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works offline, and your data never leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built with Qt for Python, pyqtgraph, NumPy, pandas and Numba.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Chinese translation is model-written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move among the controls; Space presses the one in focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom and pan a plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to a plot&apos;s whole view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or copy a panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted to {rows:,} rows. Step {step:,}, {verdict}. R² = {r2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predictions for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rows:,} rows: {empty:,} with no prediction, {beyond:,} extrapolated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this if letters look garbled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands between the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 1; 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether 1,234 is near one or a thousand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether 3/4/2024 is in April or March.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in A1:N419.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto: {found}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers that are codes are best read as a category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with no value in a column that is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only dropped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it another way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” can be read in two ways. Which is right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has not ended yet. Wait for it, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save setup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned runs or the note have not been saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Thetascope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the run as a GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste cells as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel work, or show all panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson or note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write in Markdown. The note is saved with the setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write or read the note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this pane (Ctrl+L brings it back).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page (Page Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page (Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set this page&apos;s scene again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost over θ, and the path of descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slice through this step&apos;s θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag to move the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two θ to draw. The others are held at their values at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal axes show the bowl&apos;s true shape: steps cross contours at right angles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bowl as a surface. Drag to turn it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extremes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost contours ({count} more not drawn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepest and flattest directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost J(θ)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excess cost J − J*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost at each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to draw, and against what. J − J* on a log axis shows the last approach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gridline is a multiple of the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps: solved directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by {axis}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arithmetic of this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficients, fit and certainty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model gets wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the model on new values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned runs, side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {step:,} → {next:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step {step:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data and the fitted line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With several features, a line shows one while the others are held at their means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {step:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {row:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the window with this panel, or go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the settings of the selected run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use its settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the target&apos;s own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gradient as a matrix product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R² {r2}  adjusted {adjusted}  RMSE {rmse}  MAE {mae}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out RMSE {rmse}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A penalised fit has no standard errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>θ is for centred powers; coefficients are for plain ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors, intervals and p are the exact fit&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scaled space, at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file&apos;s units, at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least-squares coefficient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>std. error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much it would vary from sample to sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often chance alone would give one this far from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The confidence interval of the exact one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variance inflation. Over 10, the others nearly repeat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step {step:,}, before the fit has arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve or a fan means the model misses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal Q–Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normally distributed residuals lie on the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal quantile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fitted {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>influential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {row:,}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers of this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every gradient is taken first; then all θ move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row&apos;s prediction, error and share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same sum as one matrix product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps: the gradient is set to 0 and solved for θ, by QR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J stays at {before}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J falls from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J rises from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends here. This is the step that would come next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α is now {alpha}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {shown:,} of {size:,} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>θ now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gradient: how fast J grows with this θ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>θ next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row&apos;s share of the gradient g: error × x, over the rows in the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prediction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to g{j}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum = g</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values to predict from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict every row of a table. Columns are matched by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% prediction interval: {low} to {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {most} runs can be pinned. Unpin one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step moves θ by α times the gradient. Too small crawls; too large overshoots. The ticks are the ladder 0.01, 0.03, 0.1, …, and ▾ marks the fastest α.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diverges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table, a model or a setup. You can also drop a file or paste cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the rows, and how the file was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1  Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rows:,} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{columns:,} columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rows:,} dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target, y: the column that the model predicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick every listed column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick every listed column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use x, x², … up to this power of each number, so that the fit can curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>θ₀, the prediction where every x is 0. Without it the fit passes through 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2  Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update rule, decay, start, penalty, hold-out and seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a gradient becomes a step. Momentum rolls on; adaptive rules size each θ&apos;s step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α shrinks as T/(T + step), so that a noisy run can settle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A given θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where descent begins. You can also drag it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value for each θ, θ₀ first: −1, 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds λ/2m · Σθ² to J, which pulls the slopes toward 0 and calms an overfit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 penalty λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows kept out of the fit, to show how well it predicts rows that it has not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold out, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the shuffling, the random start and the hold-out, so runs repeat exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto: {decay}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start, momentum, decay, L2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features of like size make a round bowl, which descent crosses quickly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the units of θ and J, and not the shape of the bowl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the target too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3  Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run on screen, to compare it with the next (Ctrl+P).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run several settings at once, and see them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As JSON, Python, MATLAB or Octave, a workbook or CSV (Ctrl+E).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step reads all the rows. The usual choice under about 2,000 rows; here a step takes no longer with millions, so compare the rows read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step reads a few rows. The usual choice over about 2,000 rows, with 64 to 1,024 in a batch: far fewer rows are read to get close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step reads one row. Quick to get close, and noisy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps and no α: the minimum is solved for directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows that each step reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type any value, such as 0.01 or 9e-7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let α suit the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After N steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After N epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When |ΔJ| &lt; ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count or a threshold can stop a run far from the minimum. The verdict says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An epoch reads every row once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4  Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The normal equation needs no α.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step back (←). With Shift, one epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step forward (→). With Shift, one epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag through the run. The early steps, where most happens, get the most room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a step to jump to it (Ctrl+G).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of {last:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside Thetascope. Your work is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line, its cost and one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line is two numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dot in **Fit** is a house. The solid line predicts its price:

hθ(x) = θ₀ + θ₁x

Here x is the area, rescaled to run from 0 to 1. The *parameters* θ₀ and θ₁ (“theta”) are ours to choose.

**Try:** In **Cost contours**, drag the small ring sideways, then up and down.

**Notice:** Sideways changes θ₀, which lifts the whole line. Up and down changes θ₁, which tilts it. Every point of that panel is one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost of a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A house’s *error* is its predicted price minus its real price, y. Square the errors, add them (Σ) over all m houses, and you have the *cost*:

J = Σ(hθ(x) − y)² / 2m

J is shaped like a bowl. The contours map it from above: all along one oval, the cost is the same.

**Try:** Drag the ring onto the star, the bowl’s lowest point.

**Notice:** J, in the **Step** tab, falls from 5,540,139 to about 465,000. No line passes through every house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step downhill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*Gradient descent* finds the star by feel. The *gradient*, ∂J/∂θ, says how fast J rises as each θ grows. A step goes the opposite way, by a multiple α, the *learning rate*:

θ ← θ − α · ∂J/∂θ

**Try:** Read the θ₀ row of the **Step** tab, then press the → key once.

**Notice:** The gradient was −11,021 and α is 0.5, so θ₀ moves from 0 to 5,511. The line jumps toward the houses, and J falls by 78%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every house has a say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the gradient, g for short, come from? Each house adds a share: its error times its x, divided by the 7 houses. For θ₀ the x is x₀, which is always 1.

**Try:** Read along one row, then find the totals at the bottom. Press → and look again.

**Notice:** At first every prediction is 0, so every error is negative, and the shares of g₀ add up to −11,021. After one step the errors are smaller, and the total is −4,477.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the way down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent is that one step, repeated. The dashed line in **Fit** is the best line there is. When descent reaches it, we say that the run has *converged*.

**Try:** Press **Play** and watch the line, the path and the cost together.

**Notice:** The steps shrink although α never changes, because the bowl flattens near the bottom. Descent converges in 487 steps. The banner at the top gives the result in dollars and square feet: price = 1,772 + 28.777 × area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intercept that never moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same houses, but now the area stays in square feet, from 150 to 600. Such large numbers need a tiny learning rate: α is 0.000001, written 1e-6. We take 50 steps.

**Try:** Press **Play**, and watch only the line and the cost curve.

**Notice:** The line settles among the houses and the cost goes flat. It is tempting to call this done. Yet the banner says that the run stopped early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The *slope* θ₁ is the price of one more square foot. The *intercept* θ₀ is the line’s height at zero area. The **Model** tab shows both beside their exact values. The slope is 33.4 and should be 28.8. The intercept is 0.1 and should be 1,772.

**Try:** In the sidebar, change the number of steps beside **Stop** to 1,000,000.

**Notice:** Even now the intercept is only 257. The slope stays too steep, to make up for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One α for two scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the gradient, each error is multiplied by the area for θ₁, but only by 1 for θ₀. So the **Step** tab shows a gradient about 370 times as large for θ₁. The bowl is a narrow valley: descent drops to its floor, then crawls along it.

**Try:** Hurry θ₀ along: enter 0.0001 as the **Learning rate α**, then press **Play**.

**Notice:** The run *diverges*: θ₁ overshoots further at every step. An α that is safe for θ₁ is far too small for θ₀.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cure is scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*Scaling* shifts and shrinks the area until its values are about as large as the intercept’s 1. The bowl turns round, and one α suits both θ. Here is the stuck run again, with **Equal axes** on to show the valley’s true shape.

**Try:** Press **Scale the features** in the banner.

**Notice:** Now α can be 0.3, and the path heads straight for the star. It converges in 61 steps, and the banner’s intercept is 1,772. So never trust a flat cost curve alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More columns, more θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A *feature* is a column that we predict from. This table has n = 3 features and m = 200 rows; x⁽ⁱ⁾ means row i. Each feature gets its own θ:

hθ(x) = θ₀ + θ₁x₁ + θ₂x₂ + θ₃x₃

**Try:** In the menu at the top of **Fit**, choose **Line: x₂**, then **Line: x₃**.

**Notice:** Each view shows one feature, with the others held at their averages. The line’s slope is that feature’s θ. The contours, too, show only a slice: two θ of the four.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All θ move at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule is the same for every θⱼ, where j counts the features. The update is *simultaneous*: first work out every gradient from the old θ, and only then change them all.

**Try:** Compare the columns **θ now** and **θ next**, then press →.

**Notice:** All of **θ next** becomes **θ now** together, with θ₁ at 1.577. Had we changed θ₀ first and used it for θ₁’s gradient, θ₁ would be 1.429: a common bug, and a different step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One matrix product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack the rows into a matrix X, with a first column of ones for θ₀. Then Xθ is every prediction, and Xθ − y every error. Xᵀ is X with rows and columns swapped. This *vectorised* form gives the whole gradient g:

g = Xᵀ(Xθ − y) / m

**Try:** Note g, then switch from **As matrices** to **Each θ**.

**Notice:** The ∂J/∂θ column holds the same numbers, starting with −15.87. In code, this form needs no loop and is simultaneous by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table was made from

y = 4 + 3x₁ + 4x₂ + 5x₃

plus a little random noise. Descent is not told that: it sees only the rows. **Fit** now plots each prediction against the actual y.

**Try:** Press **Play** and follow the curves in **Each θ**.

**Notice:** The dots gather on the diagonal, and θ settles at 4.03, 3.03, 3.93 and 4.99. The small misses come from the noise, so more steps would not remove them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling: from ravine to bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ravine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We predict price from area (49 to 391 m²) and bedrooms (1 to 5). A small change in area’s θ₁ moves the predictions a lot. The same change in bedrooms’ θ₂ hardly matters. So the bowl is a *ravine*: steep across, almost flat along.

**Try:** Press **Play**. Then press **Equal axes** to see the true shape.

**Notice:** The path bounces from wall to wall and barely advances toward the star. After 100 steps θ₂ is 0.25. It should be 29.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No α can fix it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The *condition number*, under the α slider, compares how sharply the bowl curves in its steepest and flattest directions. A round bowl has 1. This one has 6.18e5, which means 618,000.

**Try:** Raise the **Learning rate α** a little, from 3e-5 to 4e-5. Then go back to 3e-5, and set **Stop** to **At the minimum**.

**Notice:** The larger α diverges. The smaller one needs 6.7 million steps. The steep direction limits α, and the flat direction sets the wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rounder bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*Z-score* scaling subtracts each feature’s mean μ and divides by its *standard deviation* σ, its typical distance from the mean:

x′ = (x − μ) / σ

Both features now have the same spread.

**Try:** Press **Play**.

**Notice:** The condition number is 1.92, and descent converges in 86 steps. The bowl is still slightly oval, because larger houses tend to have more bedrooms. Scaling cannot remove that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other scalings, same model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are other ways to scale, and each shows its formula in the sidebar. In the **Model** tab, θ belongs to the scaled features. The *coefficient* beside it is converted back to the table’s own units.

**Try:** Under **Scaling**, choose **Min–max**, then **Divide by max**.

**Notice:** They take 1,266 and 1,852 steps, against 86 for Z-score. θ changes, but the coefficients stay: 1.53 for each m² and 29 for each bedroom. Scaling changes the journey, and leaves the answer alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing the learning rate α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learning rate α sets the length of each step. To find a good one, climb a *ladder* of values, each about three times the last: 0.01, 0.03, 0.1, 0.3, 1. We start at the bottom.

**Try:** Press **Play**. Then enter 0.03 as the **Learning rate α**.

**Notice:** J falls at every step, but slowly: the banner counts 11,900 steps. One rung up, it counts 3,961. While α is small, tripling it cuts the wait to a third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now α is 0.3. The cost curve is your guide: with a good α it drops quickly, never rises, and levels off at the minimum.

**Try:** Press → a few times, then **Play**.

**Notice:** The first few steps reach the valley floor, and the rest follow it smoothly to the star. The run converges in 388 steps. On the α slider, this value lies in the zone marked smooth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With α = 0.9, a step is so long that it crosses the valley and lands on the far wall. It still lands a little lower than it began.

**Try:** Press → several times. Then enter 0.93 as the **Learning rate α**.

**Notice:** The line swings above and below the dots, and the path zigzags. At 0.9 it still arrives, in 250 steps. At 0.93 it needs 1,051. So near the edge, a larger α is slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bowl has a *limit* for α, shown under the slider. Here it is 0.94, and α = 1 is just above it. Each step lands higher on the far wall, where the slope is steeper, so the next is longer still.

**Try:** Press → several times. When you have seen enough, press **Use a safe α** in the banner.

**Notice:** Above the limit, J rises at every step: the run *diverges*. The safe α, 0.1, converges. If your cost keeps growing, lower α first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are all five rungs for 40 steps. Four are *pinned*, kept on screen for comparison; this run has α = 0.3. The cost axis is logarithmic: equal distances mean equal ratios.

**Try:** Find the curve that climbs, and the one that falls fastest. On your own data, **Race** and then **The α ladder** draws such a picture.

**Notice:** The best rung, 0.3, is the one just below the first that diverges. So climb until J grows, then step back down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when J barely changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We predict home values in 506 Boston districts. A popular rule stops when a step changes J by less than a *threshold* ε, here 0.001. To judge the result, use R²: it is 1 for a perfect fit, and 0 for always guessing the average.

**Try:** Find R² in the banner. Then change ε, the number beside **Stop**, to 1e-6.

**Notice:** The rule stopped at step 25 with R² = −1.27, worse than guessing. The tighter one reaches 0.62. The best fit has 0.73.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small steps fool the threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J can change little for two reasons: descent has arrived, or it is moving slowly. A threshold cannot tell which. This is the same run, with ε = 0.001.

**Try:** Make the **Learning rate α** ten times smaller: 0.0009.

**Notice:** Now the rule stops at step 1, with J far above the dashed minimum. The right ε depends on α and on the units of J, so no one value suits every problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after a fixed count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another popular rule takes a set number of steps, here 1,500. The cost curve has nearly levelled off, yet R² is only 0.54.

**Try:** Change the number beside **Stop** to 15,000. In the **Model** tab, compare each coefficient with its exact value.

**Notice:** R² is now 0.72, close to the best. But the coefficient of CRIM, the crime rate, is −0.063 and should be −0.121. Good predictions arrive long before good coefficients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at the truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For linear regression the lowest cost, J\*, can be worked out exactly. So Thetascope can stop when θ has truly arrived. The curve now shows J − J\*, the cost still to lose, on a logarithmic axis.

**Try:** Under **Scaling**, choose **Z-score**, and press **Auto** beside α.

**Notice:** The wait drops from 483,723 steps to 10,162: no fixed count suits both. Where J\* is unknown, run ten times as long and see whether θ still moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch: every row, every step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far, each step has read all the rows. That is *batch* descent. One pass through the rows is called an *epoch*, so batch descent takes one step in each. This table has 100 rows, and we allow 5 epochs.

**Try:** Press → until the run ends.

**Notice:** Each step points straight downhill, but reading 500 rows has bought only 5 steps. J is still 9.11, and its minimum is 0.144.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic: one row a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*Stochastic* means random. This descent shuffles the rows, then takes a step after each single one. The diamond in **Fit** marks the row in use. α is the same as before.

**Try:** Press → a few times, then **Play**.

**Notice:** Each row pulls its own way, so the path staggers, and some steps go uphill. But after one epoch, at step 100, J is already 0.148. From there it jitters around the star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini-batch: a few rows a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*Mini-batch* descent lies between the two. Here each step averages 10 rows, so much of their noise cancels.

**Try:** Press **Play**. When it ends, set **Batch size** to 2, then to 50.

**Notice:** With 10 rows the path is nearly straight, and J ends at 0.145. With 2 it is rougher. With 50 it is smooth, but 5 epochs give only 10 steps, and J is left at 3.27.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The noise floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a constant α, stochastic descent never settles: even at the star, each row pulls it away. The level at which J hovers is its *noise floor*. The curve shows J − J\*, the cost above the minimum.

**Try:** Press **Decay α** in the banner. It makes α shrink as the run goes on.

**Notice:** Long early steps cover the distance, and short late ones calm the jitter. J − J\* ends more than 1,000 times lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When each pays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This race counts rows read, the usual price of a step. This run is the mini-batch one. As a rule of thumb, use batch below about 2,000 rows, and mini-batches of 64 to 1,024 above that. Stochastic suits rows that arrive one at a time.

**Try:** See which curve is lowest at the very start, around 2,000 rows read, and at the end.

**Notice:** Stochastic leads first, then mini-batch. Batch starts slowest, but has no noise floor, and passes them both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descent against the normal equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boston, row by row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these 506 rows is a district of Boston in the 1970s. From 12 features we predict MEDV, its median home value in thousands of dollars. Every row has two dots: its actual value, and the prediction at this step.

**Try:** Press **Play**.

**Notice:** The predictions start at 0, then rise and take on the shape of the data. Descent converges after 10,162 steps, but the picture hardly changes after the first 200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer without steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the bottom of the bowl the gradient is zero. Solving that for θ gives the *normal equation*:

θ = (XᵀX)⁻¹Xᵀy

X holds the features and a column of ones. The ⁻¹ is the matrix version of dividing.

**Try:** Note the coefficients that descent found. Then, under **Solver**, press **Normal equation**.

**Notice:** They do not change, and R² stays at 0.7343. Both methods find the bottom of the same bowl. This one needs no α and no steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scaling needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now scaling is off. TAX runs up to 711 while NOX stays below 1, so the bowl is a ravine. After 10,000 steps, descent has an R² of −0.02: no better than guessing the average.

**Try:** Press **Normal equation**.

**Notice:** R² is 0.7343 again. So why ever descend? The equation’s work grows with the cube of the number of features, which hurts once there are many thousands. And most other models have no such equation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact is not perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the exact fit: no other θ has a lower cost. Still, its typical error, the *root mean squared error* or RMSE, is 4.7 thousand dollars.

**Try:** Find the actual values along the top edge. Then, in the menu at the top of **Fit**, choose **Predicted against actual**.

**Notice:** 16 districts sit at exactly 50, where the records were capped, and the model predicts too little for all of them. No solver can mend that. It takes better data or a better model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overfitting and the L2 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too simple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These 24 points follow a noisy wave. We fit 18 and *hold out* the 6 rings, to test the model on points it has never seen. A straight line cannot follow the wave: it *underfits*.

**Try:** Set **Degree** to 3. This adds x² and x³ as features, making a *polynomial*.

**Notice:** The curve bends. In the **Model** tab the typical error, RMSE, falls from 0.56 to 0.26. The held-out RMSE falls too, from 0.72 to 0.36.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too flexible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If degree 3 is good, is more better? Each new power lets the curve bend once more, and can only lower the error on the fitted points.

**Try:** Set **Degree** to 9, then to 12.

**Notice:** RMSE falls from 0.26 to 0.19 and 0.16. But the held-out RMSE climbs from 0.36 to 1.03 and 6.51. The curve is chasing the noise: it *overfits*. It misses worst at the left edge, beyond the fitted points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A price on large θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These wild bends need huge θ that nearly cancel: the largest is 476 in size. The *L2 penalty* adds λ/2m · Σθ² to the cost, leaving out θ₀. Its strength λ (“lambda”) sets the price of a large θ.

**Try:** Open **More** at the foot of the sidebar, and set **L2 penalty λ** to 0.1.

**Notice:** The degree is still 12, but the curve is calm, and the largest θ is 1.4 in size. The held-out RMSE falls from 6.51 to 0.34.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much of a cure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty trades a close fit for a calm curve, and can go too far. Here λ is 0.1, and the held-out RMSE is 0.34.

**Try:** Under **More**, set **L2 penalty λ** to 1, then 10, then 100.

**Notice:** The curve flattens, and the held-out RMSE rises to 0.45, 0.73 and 0.84. The model underfits again. So choose the degree and λ by the error on held-out points, never by the error on the fitted ones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
