@import cabinet.games.calcula.maths.Notation
@param cabinet.tools.calcula.reports.Worksheet sheet
@template.page(title = "Calcula worksheet " + sheet.seed(), body = @`
<h1>Calcula worksheet <small>${sheet.seed()}</small></h1>
<p class="fill">Name <i class="long"></i> Date <i></i></p>
@for(var group : sheet.bySkill().entrySet())
  <h2>${group.getKey().title()}</h2>
  <ol class="sums">
  @for(var each : group.getValue())
    <li><b>${each.number()}.</b><span>${each.problem().text()}</span><i></i></li>
  @endfor
  </ol>
@endfor
<section class="answers">
<h1>Answer key <small>${sheet.seed()}</small></h1>
<table class="skills">
@for(var each : sheet.exercises())
  <tr><td class="n">${each.number()}.</td><td class="n"><b>${Notation.number(each.problem().answer())}</b></td><td>${each.problem().working()}</td></tr>
@endfor
</table>
</section>
`)
