@import cabinet.api.Text
@param cabinet.tools.calcula.reports.ReportPage page
@template.page(title = "Calcula report", body = @`
<h1>Calcula report</h1>
<p class="note">${page.today().toString()} · ${Text.count(page.reports().size(), "pupil")} · ${Text.count(page.answers(), "answer")}. Only first attempts count.</p>
@template.heatMap(page.reports())
@for(int i = 0; i < page.reports().size(); i++)
  @template.pupil(i, page.reports().get(i))
@endfor
`)
