@import static cabinet.tools.calcula.reports.ProgressChart.*
@param cabinet.tools.calcula.reports.ProgressChart chart
@param long top
@param gg.jte.Content plot
<svg role="img" viewBox="-30 -8 440 106">
<path class="axis" d="M0 0H${WIDTH}M0 ${HEIGHT}H${WIDTH}"/>
<text class="end" x="-6" y="4">${top}</text>
<text class="end" x="-6" y="${HEIGHT}">0</text>
<text y="94">${chart.firstDay().toString()}</text>
<text class="end" x="${WIDTH}" y="94">${chart.lastDay().toString()}</text>
${plot}
</svg>
