@echo off
rem Puts Oh My Goods! under "Open with" for .jsonl files, for this user. Run it again after moving the folder.
set CLASSES=HKCU\Software\Classes
reg add %CLASSES%\OhMyGoods.Game /ve /d "Saved game of Oh My Goods!" /f
reg add %CLASSES%\OhMyGoods.Game\shell\open\command /ve /d "\"%~dp0oh-my-goods.exe\" \"%%1\"" /f
reg add %CLASSES%\.jsonl\OpenWithProgids /v OhMyGoods.Game /t REG_SZ /f
