@param cabinet.tools.calcula.reports.ProgressChart chart
<div class="charts">
<figure>
<figcaption>Answers each day: <b class="right">right</b> and <b class="wrong">missed</b></figcaption>
@template.axes(chart = chart, top = chart.mostAnswers(), plot = @`
<path class="wrong" d="${chart.bars(count -> count.attempts())}"/>
<path class="right" d="${chart.bars(count -> count.right())}"/>
`)
</figure>
<figure>
<figcaption>Skills cleared over time</figcaption>
@template.axes(chart = chart, top = chart.mostCleared(), plot = @`<path class="growth" d="${chart.growth()}"/>`)
</figure>
</div>
