<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- By its first words, since other programs' files end in .jsonl too. -->
  <mime-type type="application/x-oh-my-goods">
    <comment>Saved game of Oh My Goods!</comment>
    <comment xml:lang="de">Gespeicherte Partie Oh My Goods!</comment>
    <sub-class-of type="text/plain"/>
    <icon name="oh-my-goods"/>
    <magic priority="80">
      <match type="string" offset="0:3" value='{"format":"oh-my-goods record"'/>
    </magic>
  </mime-type>
</mime-info>
