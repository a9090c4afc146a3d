@import cabinet.api.Text
@import cabinet.tools.calcula.reports.ReportPage
@param String title
@param gg.jte.Content body
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>
$unsafe{Text.resource(ReportPage.class, "page.css")}
</style>
</head>
<body>
${body}
</body>
</html>
