<?xml version="1.0" encoding="UTF-8"?>
<all><group key="a"><row><name></name></row></group></all>