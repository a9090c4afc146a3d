@echo off
rem Starts the cabinet.jar beside this file, with the Java in JAVA_HOME or else the one on the PATH.
setlocal
set "CABINET_JAVA=java"
if defined JAVA_HOME set "CABINET_JAVA=%JAVA_HOME%\bin\java.exe"
set "CABINET_ROLE=jvm"
if "%~1"=="serve" set "CABINET_ROLE=server"
rem The JVM does not start with two collectors, or with heap sizes that disagree.
set | findstr /r "^[A-Z_]*JAVA[A-Z_]*OPTIONS=.*Use.*GC ^[A-Z_]*JAVA[A-Z_]*OPTIONS=.*-Xm[nsx]" >nul && set "CABINET_ROLE=untuned"

"%CABINET_JAVA%" "@%~dp0%CABINET_ROLE%.options" -jar "%~dp0cabinet.jar" %*
if %ERRORLEVEL% equ 9009 echo cabinet: Java 25 or later is needed: see https://adoptium.net 1>&2
exit /b %ERRORLEVEL%
