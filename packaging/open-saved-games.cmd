@echo off
rem Puts Oh My Goods! under "Open with" for .jsonl files, for this user. Run it again after moving the folder.
rem The folder goes in by delayed expansion, which comes after cmd has looked for signs such as an ampersand.
setlocal DisableDelayedExpansion
set "PROGRAM=%~dp0oh-my-goods.exe"
set "CLASSES=HKCU\Software\Classes"
reg add %CLASSES%\OhMyGoods.Game /ve /d "Saved game of Oh My Goods!" /f
reg add %CLASSES%\.jsonl\OpenWithProgids /v OhMyGoods.Game /t REG_SZ /f
setlocal EnableDelayedExpansion
reg add %CLASSES%\OhMyGoods.Game\shell\open\command /ve /d "\"!PROGRAM!\" \"%%1\"" /f
