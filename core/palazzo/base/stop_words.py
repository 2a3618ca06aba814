"""Words that say nothing about what a chat was about. The lists are fixed, so no closet depends on another room."""

_ENGLISH = """
a able about above absolutely according across actually add added additional additionally advice after afternoon again
against ago ahead all allow almost alone along already alright also alternatively although always am amazing among
amount an and another answer any anymore anyone anything anyway anyways anywhere apologize appreciate approach are
area aren around as aside ask asked asking assistant at available avoid aware away awesome back bad based basic
basically be became because become been before begin behind being believe below besides best better between beyond big
bit both bring brought but by call called came can cannot case certain certainly chance change check checking choice
choose clear come comes coming common complete completely congratulations consider considered considering continue
cool could couldn couple course create created creating curious current currently daily day days dear decent decide
decided definitely describe despite detail detailed details did didn different difficult do does doesn doing don done
down due during each earlier early easier easily easy effective either else end ended enjoy enjoyed enjoying enough
ensure entire especially etc even eventually ever every everyone everything exactly example examples excellent excited
exciting expect experience explain explore exploring extra fact fantastic far feel feeling feels felt few figure
figured finally find finding fine first fit focus focusing follow following for forward found from full fully fun
further furthermore gave general generally get gets getting give given gives giving glad go goes going gone good got
gotten great guess guidance had hadn half happen happened happy hard has hasn have haven having he hear heard hello
help helped helpful helping helps her here hers herself hey hi high him himself his hmm hope hopefully hoping how
however i idea ideas if imagine important improve in include included includes including incorporate incorporating
indeed info information insights inspiration instead interested interesting into involved is isn issue issues it item
items its itself just keep keeping kept key kind knew know known large last lately later learn learning least leave
left less let lets like liked likely list little ll long longer look looked looking looks lot lots love loved loving
low made main mainly make makes making many matter may maybe me mean meaning means meant meanwhile mention mentioned
might mind mine moment month months more moreover most mostly much must my myself name near nearly necessary need
needed needs neither never new next nice no none nor not note nothing notice noticed now number of off offer often oh
ok okay old on once one ones online only onto option options or other others otherwise our ours out over overall own
part particular particularly past people per perfect perhaps person personal pick place plan planning plans please
plus point popular possible possibly potential prefer pretty previous probably problem process provide provided put
question questions quick quickly quite rather re ready real realized really reason recent recently recommend
recommendation recommendations recommended regarding regular regularly related remember resources response rest right
said same saw say saying says second see seeing seem seemed seems seen sense set several shall share she short should
shouldn show similar simple simply since small so some someone something sometimes somewhere soon sorry sort sound
sounds speaking special specific specifically start started starting stay step steps stick still stop strategies
struggling stuff such suggest suggested suggestion suggestions suitable super suppose sure take taken takes taking
talk talked talking tell tend terms than thank thanks that the their theirs them themselves then there therefore these
they thing things think thinking third this those though thought thoughts through throughout thus time times tip tips
to today together told tomorrow tonight too took top topic total totally toward towards tried tries trouble true try
trying turn type types typically under understand understanding unfortunately unique unless until up upcoming upon us
use used useful user uses using usually various ve versus very via want wanted wanting wants was wasn way ways we week
weeks well went were weren what whatever when whenever where whether which while who whole whom whose why will wish
with within without won wonder wonderful wondering word words work worked working works worried worth would wouldn wow
write writing written wrong yeah year years yes yesterday yet you your yours yourself two three four five six seven
eight nine ten dont cant didnt doesnt thats http https www com
"""
# The commonest words of other languages that are written in Latin or Cyrillic letters.
_OTHERS = """
aber auch auf bitte das dass dem den der die ein eine einen für haben ich ist kann mein meine mich mir mit nicht sich
sie sind und von wie wir avec bonjour cette comment dans des elle est les mais merci mon nous pas pour que qui sont
suis sur une vous como con del esta este gracias hola las los más para pero por qué una não uma você che della non
sono een het niet van voor был была было все для его если еще как меня мне мой она они при так уже что это
"""
ENGLISH = frozenset(_ENGLISH.split())
COMMON = ENGLISH | frozenset(_OTHERS.split())

_CALENDAR = """
january february march april may june july august september october november december
monday tuesday wednesday thursday friday saturday sunday
"""
CALENDAR = frozenset(_CALENDAR.split())

# Nouns only: other kinds of Chinese words are left out by their tags.
_CHINESE = """
问题 东西 事情 时候 建议 方法 办法 方式 方面 情况 内容 感觉 时间 地方 有点 一下 谢谢 你好 您好 想法 意思 样子
结果 大家 部分 过程 基本 整体 重点 效果 帮助 具体 有没有 是不是 能不能
"""
CHINESE = frozenset(_CHINESE.split())
