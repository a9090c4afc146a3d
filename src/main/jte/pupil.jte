@import static cabinet.tools.calcula.reports.ReportPage.*
@import cabinet.api.Text
@import cabinet.games.calcula.maths.Notation
@import cabinet.tools.calcula.reports.ProgressChart
@param int index
@param cabinet.tools.calcula.reports.PupilReport report
<section id="pupil${index}">
<h2>${report.pupil().name()}</h2>
@if(report.topics().isEmpty())
  <p class="note">No answers yet.</p>
@else
  <p class="note">Joined at age ${report.pupil().age()} · ${Text.count(report.attempts(), "answer")} · ${report.percent()} right first time · ${Text.count(report.cleared(), "skill")} cleared · last practised ${report.lastPractised()}</p>
  @template.progress(new ProgressChart(report.days()))
  <div class="wide"><table class="skills">
  <thead><tr><th>Skill</th><th>Level</th><th class="n">Attempts</th><th class="n">First try</th><th class="n">Hints</th><th>Last practised</th><th>Most missed</th></tr></thead>
  <tbody>
  @for(var topic : report.topics())
    !{var count = topic.count();}
    <tr>
    <td><b>${topic.number()}</b> ${topic.title()}</td>
    <td class="tight"><span class="chip ${styleOf(topic.level())}">${signOf(topic.level())}</span>${topic.levelWord()}</td>
    <td class="n">${count.attempts()}</td>
    <td class="n${isShaky(count) ? " low" : ""}">${count.percent()}%</td>
    <td class="n">${count.hints()}</td>
    <td class="tight">${count.lastPractised().toString()}</td>
    <td>
    @for(var miss : topic.misses())
      <div>${miss.question()} <small>answer</small> <b>${Notation.number(miss.expected())}</b><small>${miss.times() > 1 ? ", missed " + miss.times() + " times" : ""}</small></div>
    @endfor
    </td>
    </tr>
  @endfor
  </tbody>
  </table></div>
@endif
</section>
