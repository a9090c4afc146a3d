@import static cabinet.tools.calcula.reports.ReportPage.*
@import cabinet.games.calcula.maths.Ladder
@import cabinet.games.calcula.tutor.Mastery
@param java.util.List<cabinet.tools.calcula.reports.PupilReport> reports
<h2>Mastery</h2>
<p class="key">
@for(var level : Mastery.values())
  <span class="chip ${styleOf(level)}">${signOf(level)}</span>${level.word()}
@endfor
<span class="chip shaky"></span>under 60% right
</p>
<div class="wide"><table class="heat">
<thead><tr><th>Pupil</th>
@for(var skill : Ladder.SKILLS)
  <th class="skill"><span><b>${skill.number()}</b> ${skill.title()}</span></th>
@endfor
</tr></thead>
<tbody>
@for(int i = 0; i < reports.size(); i++)
  <tr><th><a href="#pupil${i}">${reports.get(i).pupil().name()}</a></th>
  @for(var cell : heatRow(reports.get(i)))
    @if(cell.isPresent())
      !{var topic = cell.get();}
      <td class="${styleOf(topic.level())}${isShaky(topic.count()) ? " shaky" : ""}" title="${topic.title()}: ${topic.levelWord()}, ${topic.count().percent()}% of ${topic.count().attempts()} right">${signOf(topic.level())}</td>
    @else
      <td class="${styleOf(Mastery.NOT_STARTED)}"></td>
    @endif
  @endfor
  </tr>
@endfor
</tbody>
</table></div>
