@echo off
rem A double click starts gamemaster and opens it in the browser. With arguments, this is the same as ./run.
setlocal
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"

set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto found
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto found

echo gamemaster needs Python 3.11 or newer, and none was found.
echo Get it from https://www.python.org/downloads/ and tick "Add python.exe to PATH" in the installer.
echo Then double-click run.cmd again.
if "%~1"=="" pause
exit /b 1

:found
if "%~1"=="" goto double_click
%PYTHON% "%~dp0run" %*
exit /b %errorlevel%

:double_click
%PYTHON% "%~dp0run" serve --open
if not errorlevel 1 exit /b 0
rem Keep the window open, so that the message can be read.
pause
exit /b 1
