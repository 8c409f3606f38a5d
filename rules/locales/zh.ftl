### Arbiter's sentences in simplified Chinese. They are model-written.
### The head of en.ftl describes the format. Keep each sentence on one line, since a line break is read as a space.

## Words that sentences share

-between-sentences = { "" }
-list-comma = 、
-list-semicolon = ；
-list-and = 和
-list-or = 或

-side = { $side ->
    [white] 白方
   *[black] 黑方
}
-colour = { $side ->
    [white] 白
   *[black] 黑
}
-kind = { $kind ->
    [pawn] 兵
    [knight] 马
    [bishop] 象
    [rook] 车
    [queen] 后
   *[king] 王
}
-wing = { $wing ->
    [kingside] 短易位
   *[queenside] 长易位
}
-square = { $square }
-piece = { $square }格的{ $kind }
-owned = { $square }格的{ COLOUR($side) }{ $kind }
-move = { $move ->
    [castling] { $wing }
    [drop] 把一个{ $kind }放到{ $to }格
    [capture] 用{ $mover }吃掉{ $victim }
    [en-passant] 用{ $mover }吃掉{ SQUARE($victim) }格的过路兵
   *[move] 把{ $mover }走到{ $to }格
}{ $promotion ->
    [none] { "" }
   *[other] 并升变为{ $promotion }
}
# A capture or a promotion, as the danger that it is.
-danger = { $move ->
    [capture] { OWNED($victim) }可能被{ OWNED($mover) }吃掉
    [en-passant] { OWNED($victim) }可能被{ OWNED($mover) }当作过路兵吃掉
   *[move] { OWNED($mover) }可以走到{ $to }格，升变为后
}
# A move for a screen reader.
-spoken = { COLOUR($side) }{ $kind }{ $move ->
    [drop] 放到{ $to }
    [capture] 从{ SQUARE($mover) }出发，吃掉{ $victim }
    [en-passant] 从{ SQUARE($mover) }走到{ $to }，吃掉{ SQUARE($victim) }格的过路兵
   *[move] 从{ SQUARE($mover) }走到{ $to }
}{ $promotion ->
    [none] { "" }
   *[other] ，升变为{ $promotion }
}
# The start of a sentence about a piece whose side is not to move.
-on-its-turn = 轮到{ $side }走时，{ -piece }
# A count before a measure word.
-count = { $number ->
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
    [10] 十
   *[other] { $number }
}

## How a game stands

to-move = 轮到{ $side }走棋。
in-check = { $side }被将军，必须应将。
may-claim-fifty-moves = { $in-check ->
    [yes] { $side }被将军，必须应将，或者
   *[no] 轮到{ $side }走棋，也可以
}按五十回合规则要求判和。
may-announce-fifty-moves = { $in-check ->
    [yes] { $side }被将军，必须应将
   *[no] 轮到{ $side }走棋
}。{ $side }可以声明要走一步凑满五十回合的棋，并要求判和。
may-claim-repetition = { $in-check ->
    [yes] { $side }被将军，必须应将，或者
   *[no] 轮到{ $side }走棋，也可以
}按三次重复局面规则要求判和。
may-announce-repetition = { $in-check ->
    [yes] { $side }被将军，必须应将
   *[no] 轮到{ $side }走棋
}。{ $side }可以声明要走一步让同一局面第三次出现的棋，并要求判和。

## How a game ends

game-is-over = 对局已经结束。
won-by-checkmate = { $winner }将杀对方，获得胜利。
drawn-by-stalemate = 逼和：该走棋的一方没有被将军，却无子可动，所以是和棋。
drawn-by-material = 和棋：双方剩下的棋子都不够将杀对方。
drawn-by-dead-position = 和棋：不管怎么走，双方都不可能将杀对方。
drawn-by-threefold = 和棋：同一局面出现了三次。
drawn-by-fivefold = 和棋：同一局面出现了五次。
drawn-by-fifty-moves = 和棋：双方连续50回合没有吃子，也没有走兵。
drawn-by-seventy-five-moves = 和棋：双方连续75回合没有吃子，也没有走兵。

## Rulings. $on-time tells a flag fall from a resignation.

won-by-forfeit = { $winner }获胜：{ $loser }{ $on-time ->
    [yes] 超时
   *[no] 认输
}了。
forfeit-without-material = 和棋：{ $player }{ $on-time ->
    [yes] 超时
   *[no] 认输
}了，但{ $opponent }的棋子不够将杀对方。
forfeit-without-mate = 和棋：{ $player }{ $on-time ->
    [yes] 超时
   *[no] 认输
}了，但不管怎么走，{ $opponent }都不可能将杀对方。
drawn-by-agreement = 和棋：双方同意和棋。
agreement-too-early = 对局继续：双方都走过一步棋以后，才可以同意和棋。
claim-turned-down = 对局继续：这个局面只出现了{ COUNT($times) }次，还不到三次；连续没有吃子也没有走兵的回合只有{ $moves }个，还不到50个。
claim-needs-announcing = 如果同时声明要走{ $san }，判和的要求就能成立。
claim-out-of-turn = 对局继续：现在轮到{ $side }走棋，所以只有{ $side }可以按重复局面或五十回合规则要求判和。
claim-needs-history = 这个要求是否成立，要看这个FEN之前的着法。请发送最后一次吃子或走兵之后的局面（带上计数），以及此后的每一步棋。
mate-undecided = 搜索已达上限，还没能判断{ $side }是否仍有可能将杀对方。MATE_TEST_MATERIAL按棋盘上的子力来判定，总能给出结果。

## Why a move is illegal

no-piece-on-square = { $square }格上没有棋子可走。
no-such-piece-on-square = { $square }格上没有{ $kind }可走。
other-piece-on-square = { SQUARE($there) }格上的棋子是{ COLOUR($there) }{ KIND($there) }，不是{ $named }。
no-such-piece = { $side }在棋盘上没有{ $kind }。
no-such-piece-on-file = { $side }在{ $file }线上没有{ $kind }。
no-such-piece-on-rank = { $side }在第{ $rank }横线上没有{ $kind }。
opponents-piece = 现在轮到{ $side }走棋，而{ $piece }是{ SIDE($piece) }的。
must-wait = 现在轮到{ $side }走棋，{ $waiting }要等一等。
whose-turn = 现在轮到{ $side }走棋。
move-of-another-position = { $uci }不是这个局面里能走的棋。
already-there = { KIND($mover) }已经在{ SQUARE($mover) }格了。要走棋，就得走到别的格子。
own-piece-on-target = { $mover }不能走到{ SQUARE($there) }格：那里有你自己的{ KIND($there) }。
path-blocked = { $mover }不能跳过{ $blocker }。
pawn-sideways = { $mover }不能走到{ $to }格：兵不能横着走。
pawn-too-far = { $mover }不能走到{ $to }格：兵每次向前走一格，只有第一步可以走两格。
bishop-changes-colour = { $mover }不能走到{ $to }格：象斜着走，所以总是留在同一种颜色的格子上。
not-how-it-moves = { $mover }不能走到{ $to }格：{ $mover ->
    [pawn] 兵向前直走，吃子时只能吃斜前方一格的棋子
    [knight] 马走“日”字，先直走两格，再向旁边走一格
    [bishop] 象沿着一条斜线走，不能拐弯
    [rook] 车只能笔直地向前、向后或横着走
    [queen] 后可以横着、竖着或斜着走，但不能拐弯
   *[king] 王每次只能走一格
}。
pawn-backwards = { $mover }不能退到{ $to }格：兵只能向前走。
pawn-already-moved = { $mover }不能走两格：兵只有第一步才可以走两格。
pawn-blocked = { $mover }被{ $blocker }挡住了：兵只能斜着吃子，不能直着吃。
pawn-nothing-to-capture = { $mover }不能走到{ $to }格：兵只有吃子时才斜着走，而{ $to }格是空的。
en-passant-too-late = { $mover }不能把{ $victim }当作过路兵吃掉：只有在那个兵刚走了两格之后，才可以马上这样吃。
only-pawns-promote = { $mover }{ $stays ->
    [yes] 不能升变
   *[no] 不能变成{ $wanted }
}：只有兵才能变成别的棋子。
promotion-too-early = { $mover }{ $wanted ->
    [pawn] 还不能升变
   *[other] 不能升变为{ $wanted }
}：它要先走到对方的底线。
promotion-not-offered = { $mover }不能{ $wanted ->
    [pawn] 继续当兵
   *[other] 升变为{ $wanted }
}：它必须升变为后、车、{ $or-king ->
    [yes] 象、马或王
   *[no] 象或马
}。
choose-promotion = { $mover }走到{ $to }格就到底线了。请选择升变为后、车、{ $or-king ->
    [yes] 象、马或王
   *[no] 象或马
}。
king-takes-protected = { $king }不能吃{ $victim }：这个{ KIND($victim) }有{ AND($guards) }保护。
kings-side-by-side = { $king }不能走到{ $to }格：两个王永远不能紧挨在一起。
king-into-check = { $king }不能走到{ $to }格：它在那里会受到{ AND($attackers) }的攻击。
still-in-check = 这样走，{ $king }仍然被{ AND($checkers) }将军。
must-answer-check = 你这步棋必须解除将军。
must-answer-double-check = 被双将时，只有走王才能应将。
pinned = { $mover }不能动：它一走，{ AND($attackers) }就会攻击{ $king }。
pinned-to-line = { $mover }不能走到{ $to }格：那样{ AND($attackers) }就会攻击{ $king }。
pinned-en-passant = { $mover }不能吃过路兵：那样{ AND($attackers) }就会攻击{ $king }。
no-king-to-castle = { $side }没有王，不能易位。
castling-king-away = { $side }不能{ $wing }：王不在原位。
castling-king-moved = { $side }不能{ $wing }：王已经走动过了。
castling-rook-gone = { $side }不能{ $wing }：原来在{ $corner }格的车已经不在那里了。
castling-rook-moved = { $side }不能{ $wing }：{ $corner }格的车已经走动过了。
castling-either-moved = { $side }不能{ $wing }：王或者{ $corner }格的车已经走动过了。
castling-shuffled-rook-moved = { $side }不能{ $wing }：那一侧的车已经走动过，或者被吃掉了。
castling-shuffled-either-moved = { $side }不能{ $wing }：要么王已经走动过，要么那一侧的车走动过或被吃掉了。
castling-blocked = { $side }不能{ $wing }：{ AND($blockers) }挡住了路。
castling-out-of-check = { $side }不能{ $wing }：王正被{ AND($checkers) }将军。
castling-through-check = { $side }不能{ $wing }：王要经过{ $square }格，而这一格正受到{ AND($attackers) }的攻击。
castling-into-check = { $side }不能{ $wing }：易位后王在{ $square }格，会被{ AND($attackers) }将军。
how-to-castle = 要易位，请走{ $san }（{ $uci }）。

## Why text is not a move. $text is what was typed, in quotation marks.

not-a-move = { $text }不是一步棋。请写一步棋，比如e4、{ $knight }f3、O-O或e2e4。
null-move = { $text }表示停一步不走，但在国际象棋里，轮到谁就必须走棋。
foreign-piece-letter = { $text }里的棋子字母来自另一种语言。现在的记谱语言是{ $language }，其中{ $king }表示王，{ $queen }表示后，{ $rook }表示车，{ $bishop }表示象，{ $knight }表示马。请把记谱语言改成这步棋所用的语言。
several-moves-fit = { $text }可能指{ OR($movers) }。请说明走哪一个。
did-you-mean = 你是想走{ $san }吗？

## Why text is not a FEN

empty-fen = 没有给出局面。请发送FEN或"startpos"。
no-ranks = FEN的开头应该是用斜杠隔开的8条横线，这里的开头却是{ $text }。
wrong-rank-count = 棋盘有8条横线，这个FEN却有{ $count }条。
wrong-rank-length = 每条横线有8格，第{ $rank }横线{ $text }却有{ $count }格。
unknown-piece = 第{ $rank }横线里有{ $character }，它既不是棋子（白方用KQRBNP，黑方用kqrbnp），也不是空格数（1到8）。
missing-turn = 这个FEN没有说明轮到谁走。请在棋子后面加上w或b。
invalid-turn = 轮到哪一方走，应写作w或b，而不是{ $text }。
missing-castling = 这个FEN没有说明{ OR($rooks) }格的车还能不能易位。请加上易位权，比如KQkq；没有就写“-”。
invalid-castling = 易位权应写成KQkq这样的字母，没有就写“-”，而不是{ $text }。
two-castling-rooks = { $side }被指定了两个用来{ $wing }的车。
castling-fits-only-chess960 = { $side }用{ OR($rooks) }格的车易位的权利，只适用于菲舍尔任意制。请把变体设为chess960，或者从FEN中去掉这项易位权。
no-rook-to-castle = { OR($squares) }格上没有能拥有易位权的车。
invalid-en-passant = 吃过路兵一栏应写e3这样的格子，没有就写“-”，而不是{ $text }。
no-double-step = 吃过路兵的格子是兵刚刚越过的那一格，但不可能有{ COLOUR($side) }兵刚刚越过{ $square }格。
invalid-halfmove-clock = 半回合计数应是0到{ $most }的整数，而不是{ $text }。
invalid-move-number = 回合数应是0到{ $most }的整数，而不是{ $text }。
text-after-fen = FEN应以回合数结尾，后面却还有{ $text }。

## Why a position cannot be played

missing-king = { $side }没有王。如果要用没有王的练习棋盘，请把变体设为practice。
extra-king = { $side }在{ AND($kings) }格都有王，但每方只能有一个王。
pawn-on-back-rank = 兵不可能在第1或第8横线上：请看{ AND($pawns) }格。
waiting-side-in-check = 现在轮到{ $side }走棋，但{ $king }已经被{ AND($checkers) }将军了。任何一步棋走完，自己的王都不能处于被将军的状态。

## Other input that is refused

unknown-square = { $text }不是棋盘上的格子。格子是从a1到h8。
unknown-notation-language = 不知道{ $text }用哪些棋子字母。请使用{ OR($known) }。
unknown-start-position = 菲舍尔任意制的起始局面从0编号到959，所以没有第{ $number }号。
unknown-ink = { $text }不是可以用来画标记的颜色。请使用{ OR($known) }。
not-two-squares = { $text }没有像g1f3那样写出两个不同的格子。
fen-too-long = FEN最多只能有{ $most }字节，这个却有{ $size }字节。
move-too-long = 一步棋最多只能有{ $most }字节，这一步却有{ $size }字节。
too-many-plies = 一盘棋最多只能有{ $most }个半回合，这盘却有{ $size }个。

## Repairs. $fault is one of the clauses below, which have no full stop.

repaired = { $fault }。已按{ $read-as }读取。
not-repaired = { $fault }，而严格读取时不做任何修正。
write-this-fen = 请写成{ $fen }。
fault-white-space = 有多余的空白，或者用别的字符代替了空格
fault-typographic-character = 有一个字符只是看起来像常用的那个
fault-letter-case = 有一个字母的大小写不对
fault-start-alias = 起始局面没有写成"startpos"
fault-fen-label = FEN带有标注或引号
fault-placement-spelling = 棋子位置里有多余的斜杠，或者有连在一起的数字
fault-turn-spelling = 表示轮到谁走的一栏没有写成w或b
fault-missing-fields = 缺少易位权或吃过路兵一栏
fault-missing-counters = 缺少回合计数
fault-move-number-zero = 回合数是0，但回合应从1数起
fault-epd-tail = 局面后面跟着EPD操作
fault-castling-letters = 易位权没有写成KQkq的样子
fault-stale-castling-rights = 王或车已经离开原位，却还写着易位权
fault-turn-passed = 该走棋的一方没有王，也无棋可走，所以轮到另一方
fault-castling-not-played = 写了易位权，但这种玩法没有王车易位
fault-missing-pockets = FEN没有说明双方手里有哪些棋子
fault-missing-checks = FEN没有说明已经将军了几次
fault-move-number = 着法前面带有回合数
fault-figurine = 用图形代替了棋子字母
fault-castling-spelling = 易位没有写成O-O或O-O-O
fault-long-algebraic = 这步棋用的是完整记录法
fault-pawn-letter = 兵的着法带了棋子字母
fault-needless-disambiguation = 这步棋的出发格写得比SAN要求的更详细
fault-capture-mark = 表示吃子的x漏写了、写错了，或者用了别的写法
fault-promotion-spelling = 升变没有写成e8=Q或e7e8q的样子
fault-needless-promotion = 这步棋不是升变，却写了升变的棋子
fault-en-passant-mark = 这步棋标了“e.p.”
fault-check-mark = 表示将军的+或表示将杀的#漏写了、写错了，或者用了别的写法
fault-annotation = 这步棋后面带有!或?这样的评注符号，或者带有标点

## Mistakes in setting up the board

queens-suggest-turned-board = 双方的后都和王摆反了，棋盘可能放错了方向。
board-sideways = 棋盘放横了。
light-corner-on-the-right = 每位棋手右手边的角格都应该是白格。
sides-swapped = 白方和黑方的位置摆反了。
where-the-sides-start = 开始时，白方摆在第1、2横线，黑方摆在第7、8横线。
pawns-behind-pieces = { $side }的兵摆在了其他棋子的后面。兵应该摆在前排。
pieces-swapped = { $side }{ AND($ones) }格的{ $one }与{ AND($others) }格的{ $other }摆反了。
where-the-queen-starts = 后要摆在和自己颜色相同的格子上，也就是{ $square ->
    [light] 白
   *[dark] 黑
}格{ $square }。
where-knights-and-bishops-start = 马摆在车的旁边，象摆在王和后的旁边。
where-rooks-and-knights-start = 车摆在角上，马摆在车的旁边。
where-rooks-and-bishops-start = 车摆在角上，象摆在王和后的旁边。
piece-misplaced = { $piece }摆错了：那里应该摆{ COLOUR($rightful) }{ KIND($rightful) }。

## Positions that no game can reach

too-many-pawns = { $side }有{ $pawns }个兵，但每方开始时只有8个。
too-many-pieces = { $side }的棋子太多了：其中{ $promoted }个只能是兵升变来的，可是8个兵还剩{ $pawns }个。
impossible-pawns = { $side }的兵不可能走到这些格子：兵只有吃子时才能换到另一条直线。
impossible-bishop = { $bishop }不可能走到那里：挡住它的兵从来没有动过。
impossible-check = 没有哪一步棋能造成{ $king }被{ AND($checkers) }将军的局面。
clock-after-double-step = 吃过路兵的格子说明刚刚走过兵，所以半回合计数应该是0，而不是{ $clock }。
clock-past-move-number = 半回合计数是{ $clock }，但到第{ $number }回合只走了{ $plies }个半回合。

## A diagram, for those who cannot see it

diagram-title = 国际象棋棋图
board-is-empty = 棋盘是空的。
army-is-empty = { $side }：没有棋子。
army = { $side }：{ EACH($groups) }。
pieces-of-a-kind = { $kind }在{ AND($squares) }
black-at-the-bottom = 黑方在下方。
last-move-was = 上一步棋是从{ $from }走到{ $to }。
king-is-lit = { $king }正被将军。
reach-of-empty-square = { $square }格上没有棋子。
reach = { $piece }{ $quiet ->
    [0] { $captures ->
        [0] 现在不能走
       *[other] 可以在{ OR($captures) }格吃子
    }
   *[other] { $captures ->
        [0] 可以走到{ OR($quiet) }格
       *[other] 可以走到{ OR($quiet) }格，也可以在{ OR($captures) }格吃子
    }
}。
ring = { $square }格上标着一个{ $pen }圆圈。
arrow = 一个{ $pen }箭头从{ $from }指向{ $to }。
pen-green = 绿色
pen-red = 红色
pen-blue = 蓝色
pen-yellow = 黄色
pen-black = 黑色
pen-grey = 灰色
pen-dashed = 虚线
pen-dotted = 点线

## The other games: how they end

drawn-with-no-win-possible = 和棋：凭剩下的棋子，双方都不可能获胜。
won-by-explosion = { $winner }获胜：对方的王被炸掉了。
won-by-losing-all = { $winner }送掉了所有棋子，获得胜利。
won-with-no-move = { $winner }无棋可走，因此获胜。
won-against-the-horde = 黑方吃光了整个部落，获得胜利。
won-on-the-hill = { $winner }获胜：王走到了棋盘中心。
won-by-three-checks = { $winner }将军三次，获得胜利。
won-the-race = { $winner }赢得了赛跑：王到达了第8横线。
drawn-race = 和棋：双方的王都到达了第8横线。
timeout-without-win = 和棋：{ $player }超时了，但凭剩下的棋子，{ $opponent }不可能获胜。
repetition-claim-turned-down = 对局继续：这个局面只出现了{ COUNT($times) }次，还不到三次。
repetition-claim-out-of-turn = 对局继续：现在轮到{ $side }走棋，所以只有{ $side }可以按重复局面规则要求判和。
claim-needs-whole-game = 这个要求是否成立，要看这个FEN之前的着法。请发送最初的局面，以及此后的每一步棋。

## The other games: why a move is illegal

capture-required = 在弃子棋里，能吃子就必须吃，而现在{ OR($capturers) }可以吃子。
king-cannot-capture = { $king }不能吃子：在原子棋里，这样会把自己炸掉。
explodes-own-king = { $mover }不能在{ $to }格吃子：爆炸会炸掉你自己在{ $king }。
check-forbidden = { $mover }不能走到{ $to }格：那样{ $king }会被将军，而竞速棋里不允许将军。
orthodox-only = 这项功能只适用于标准国际象棋、菲舍尔任意制和练习棋盘，不适用于这种玩法。
no-castling = 这种玩法没有王车易位。
pawn-too-far-on = { $mover }不能走两格：兵只有在最靠近自己一方的两条横线上，才可以走两格。
not-in-pocket = { $side }手里没有{ $kind }可以放。
drop-on-occupied-square = 棋子只能放在空格上，而{ SQUARE($there) }格上已经有{ KIND($there) }了。
pawn-drop-on-back-rank = 兵不能放在{ $to }格：兵永远不能在第1或第8横线上。
no-drops = { $text }表示把一个棋子放到棋盘上，只有疯狂屋玩法才可以这样做。

## The other games: positions

invalid-pockets = 手里的棋子，白方用QRBNP表示，黑方用qrbnp表示，而不是{ $text }。
pockets-too-full = 棋盘上和双方手里的棋子加起来最多只能有{ $most }个。
misplaced-tilde = “~”表示由兵升变来的棋子，所以只能跟在后、车、象或马的后面。
invalid-checks = 将军次数写成3+3（还差几次）或+0+0（已将几次），而且只能有一方将满三次。这个FEN写的是{ $text }。
both-kings-missing = 双方都没有王。
horde-has-king = 在部落棋里，白方没有王。
horde-pawn-on-back-rank = 在部落棋里，只有白兵可以在第1横线上，第8横线上不能有兵：请看{ AND($pawns) }格。
race-has-pawns = 竞速棋里没有兵。
race-has-check = 有一个王正被将军，但竞速棋里不允许将军。

## The other games: diagrams

last-move-was-drop = 上一步棋是把一个棋子放到{ $to }格。
pocket-is-empty = { $side }手里没有棋子。
pocket = { $side }手里有：{ AND($groups) }。
so-many-pieces = { COUNT($count) }个{ $kind }
checks-left = { $count ->
    [0] { $side }已经将满三次。
   *[other] { $side }再将军{ COUNT($count) }次就能获胜。
}

## PGN: why a game cannot be read

pgn-not-a-game = { $text }不是一盘棋：既没有标签，也没有着法。
pgn-broken-tag = { $text }不是完整的标签。请把它写在一行里，比如[White "小明"]。
pgn-tags-differ = 这盘棋有两个内容不同的{ $name }标签。
pgn-unsupported-variant = 这盘棋的玩法是{ $name }，不在支持的玩法之列。
pgn-not-antichess = 这盘棋的玩法是{ $name }，它的规则与弃子棋不完全相同，所以不支持。
pgn-atomic-without-check = 这是来自{ $site }的原子棋对局，那里允许被将军时不应将。这里只支持lichess的规则。
pgn-other-rules-listed = 这盘棋的玩法是{ $name }，但它的标签另外规定了棋盘或规则。这里只支持lichess的规则。
pgn-unclosed-comment = 有一条评注以“{ "{" }”开始，却没有用“{ "}" }”结束。
pgn-unclosed-variation = 有一个变着以“(”开始，却没有用“)”结束。
pgn-variation-before-move = 变着必须写在它所替换的那步棋后面。
pgn-null-move-in-check = { $side }正被将军，所以不能停一步不走。
pgn-allow-null-moves = 如果教学需要在主线里停一步不走，请设置allowNullMoves。
pgn-letter-or-mark = { $text }可能是{ $piece-move }这步棋，也可能是评注符号{ $letter }加上{ $other-move }，从后面的着法也看不出是哪一种。请去掉空格，或者把符号写成${ $nag }。
pgn-wild-castling = 在{ $name }玩法里，王可以从d线易位，这里不支持这种易位。
pgn-not-orthodox = 这盘棋的玩法是{ $name }，而请求只要标准国际象棋和菲舍尔任意制。
pgn-too-many-plies = 一盘棋连同变着在内，最多只能有{ $most }个半回合。
pgn-too-many-notes = 一盘棋的标签、评注和NAG加起来最多只能有{ $mebibytes } MiB。
pgn-variations-too-deep = 变着最多只能嵌套{ $most }层。

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

pgn-repaired = { $fault }。{ $remedy }
pgn-en-passant-repaired = 这步棋标了“e.p.”。{ $remedy }
pgn-on-line = 第{ $line }行：{ $notice }
pgn-stray-text = { $text }不是对局的一部分
pgn-tag-spelling = { $name }标签没有写成[White "小明"]的样子
pgn-wrong-move-number = 第{ $right }回合的编号写成了{ $written }
pgn-punctuation = 着法中间夹着{ $mark }
pgn-sign = 符号{ $sign }不是PGN的写法
pgn-nag-before-move = { $nag }的前面还没有任何着法
pgn-result-in-variation = 有一个变着以结果{ $result }结尾
pgn-clock-spelling = 棋钟时间{ $clock }没有写成0:05:00的样子
pgn-result-spelling = 结果写成了{ $result }
pgn-missing-result = 着法后面没有写结果
pgn-result-joined = 结果和最后一步棋连在了一起
pgn-irregular-result = 结果{ $result }不属于PGN规定的四种结果
pgn-spare-bracket = 这个{ $bracket }没有配对的左括号
pgn-variation-continues = 有一个变着是接着前一步棋往下走的，而不是替换那步棋
pgn-repeated-tag = { $name }标签出现了不止一次
pgn-missing-variant = 没有Variant标签，但这个FEN只适用于菲舍尔任意制
pgn-date-spelling = 日期{ $date }没有写成2024.03.09的样子
pgn-read-as = 已按{ $text }读取。
pgn-read-with-previous-move = 已把它当作前一步棋的一部分。
pgn-passed-over = 已略过。
pgn-number-passed-over = 已略过这个编号。
pgn-goes-with-next-move = 如果后面还有着法，就把它归到下一步棋。
pgn-game-ends-here = 已视为这盘棋的记录到此结束。
pgn-variation-ends-here = 变着在这之前结束。
pgn-kept-as-continuation = 已把它保留为这盘棋的另一种后续走法。
pgn-kept-as-result = 已把它保留为这盘棋的结果。
pgn-first-tag-counts = 以第一个为准。
pgn-read-as-chess960 = 已按菲舍尔任意制读取这盘棋。
pgn-written-as = 已写成{ $text }。
pgn-only-first-written = 只写入了第一个，内容为{ $value }的那个已省去。

## PGN: remarks

pgn-played-past-draw = 对局在第{ $ply }个半回合之后就已经结束，双方却还在继续走。
pgn-result-contradicts-tag = Result标签写的是{ $tagged }，着法却以{ $marked }结尾。
pgn-result-contradicts-board = 结果写的是{ $result }，但与棋盘上的情况不符。
pgn-unreadable-clock = 棋钟时间{ $clock }不是0:05:00这样的时间，仍保留在评注里。

## PGN: why a game cannot be written

pgn-invalid-tag-name = { $name }不能用作标签名。请使用拉丁字母、数字和“_”。
pgn-tag-contradicts-start = { $name }标签写的是{ $value }，但这盘棋不是这样开始的。请去掉这个标签。
pgn-board-denies-result = 这个结果与棋盘上的情况不符。{ $board }请去掉这个结果。
pgn-board-denies-ending = 这种结束方式与棋盘上的情况不符。{ $board }请去掉这一项。
pgn-no-mate-or-stalemate = 这些着法走完，既不是将杀，也不是逼和。是不是漏了最后一步？
pgn-other-ending = 这些着法并不是以这种方式结束的。
pgn-material-suffices = 这些着法走完，并不是子力不足的和棋：剩下的棋子还足够获胜。
pgn-position-not-dead = 这些着法走完，并不是死局：{ $side }仍有可能将杀对方。
pgn-too-few-repetitions = 最后的局面只出现了{ COUNT($times) }次，而这种和棋需要{ COUNT($needed) }次。
pgn-too-few-quiet-moves = 这种和棋需要连续{ $needed }回合没有吃子也没有走兵，而对局结束时只有{ $moves }回合。
pgn-winner-cannot-win = { $winner }的棋子不够获胜，所以这样结束应是和棋。
pgn-ending-is-a-draw = 这种结束方式是和棋，写的结果却不是。
pgn-ending-needs-result = 超时或认输必须带上结果。请填写Adjudicate给出的结果。
pgn-termination-differs = 这种结束方式应写作{ $value }，Termination标签却不一样。请去掉其中一个。

## Teaching: check, and the ways out of it

king-in-check = { OWNED($king) }正被{ AND($checkers) }将军。
only-the-king-escapes = 被双将时，只有走王才能应将。
king-can-step-away = { COLOUR($side) }王可以走到{ OR($squares) }格，躲开将军。
king-cannot-step-away = { COLOUR($side) }王没有安全的格子可以逃。
can-block = { $side }可以垫将：{ $ways }。
way-to-block = 把{ $mover }走到{ OR($squares) }格
more-ways-to-block = { $ways }，{ $next }
last-way-to-block = { $ways }，或者{ $last }
cannot-block-two = 一步棋挡不住两个棋子的将军。
cannot-block-knight = 马的将军是挡不住的，因为马会跳。
no-room-to-block = 没有地方可以垫将：{ $checker }紧挨着王。
nothing-to-block-with = { $side }没有棋子能走到{ OR($squares) }格垫将。
can-take-checker = { $side }可以用{ OR($takers) }{ $en-passant ->
    [yes] 以吃过路兵的方式吃掉
   *[no] 吃掉
}{ OR($checkers) }，解除将军。
cannot-take-both-checkers = { $side }无法靠吃子同时解除两个棋子的将军。
cannot-take-checker = { $side }没有棋子能吃掉{ $checker }。
gives-check = 现在{ OWNED($king) }被{ AND($checkers) }将军了。
check-is-not-mate = 这不是将杀：{ $side }可以{ $way }，解除将军。
escapes-by-king-move = { $side }把王走开，解除了将军。
escapes-by-block = { $side }用棋子挡住了将军。
escapes-by-capture = { $side }吃掉了正在将军的棋子，解除了将军。

## Teaching: mate and stalemate

is-checkmate = 将杀：{ OWNED($king) }被{ AND($checkers) }将军，而且无法应将。
gives-mate = 这步棋是将杀：{ OWNED($king) }被{ AND($checkers) }将军，而且无法应将。
side-wins = { $side }获胜。
is-stalemate = 逼和：{ OWNED($king) }没有被将军，但{ $side }无子可动。
gives-stalemate = 这步棋造成了逼和：{ OWNED($king) }没有被将军，但{ $side }无子可动。
game-is-a-draw = 这盘棋是和棋。
stuck-by-pin = { OWNED($piece) }不能动：它必须一直挡在自己的王前面。
stuck-pawn = { OWNED($piece) }不能动：前面的路被挡住了，也没有棋子可以吃。
stuck-behind-own-pieces = { OWNED($piece) }不能动：自己一方的棋子挡住了路。
can-mate = { $side }可以{ $mate }，将杀对方。
could-have-mated = { $side }本来可以{ $mate }，将杀对方。
can-now-mate = 现在{ $side }可以{ $mate }，将杀对方。
threatens-mate = { $side }威胁要{ $mate }，将杀对方。
mate-was-unavoidable = 走别的棋也救不了{ $side }。
mate-threat-ignored = { $side }之前就已经威胁要这样将杀，而这步棋没有防住。
would-stalemate = 如果{ $played }，就会造成逼和。
why-it-would-stalemate = 那样{ $side }没有被将军，却无子可动，这盘棋就成了和棋。

## Teaching: material

no-points-on-board = 双方都没有可以算分的棋子。
material-is-level = 双方子力相等：各有{ $points }分。
material-of-lone-side = { $side }在棋盘上的子力共有{ $points }分。
material-lead = { $side }的子力多{ $lead }分：{ $more }比{ $fewer }。
can-win-piece = { $side }可以用{ $taker }{ $en-passant ->
    [yes] 以吃过路兵的方式吃掉
   *[no] 吃掉
}{ $victim }，赚到这个棋子。
can-gain-points = { $side }可以{ $capture }，即使{ $opponent }吃回，也能赚{ $points }分。
could-have-won-piece = { $side }本来可以用{ $taker }{ $en-passant ->
    [yes] 以吃过路兵的方式吃掉
   *[no] 吃掉
}{ $victim }，赚到这个棋子。
could-have-gained-points = { $side }本来可以{ $capture }，即使{ $opponent }吃回，也能赚{ $points }分。
gains-only = 这步棋只赚了{ $points }分。
in-danger = { DANGER($threat) }。
still-in-danger = 威胁还在：{ DANGER($threat) }。
now-in-danger = 走了这步棋以后，{ DANGER($threat) }。
takes-back-but-loses = { $side }可以吃回，但还是会亏{ $points }分。
losing-trade = 这次兑子，{ $side }得到{ $gained }分，却丢掉{ $lost }分。
even-trade = 吃掉{ OWNED($victim) }是等价兑子：如果{ $opponent }吃回，双方各得{ $points }分。
capture-gains = 吃掉{ OWNED($victim) }{ $promotes ->
    [yes] 并升变
   *[no] { "" }
}，赚了{ $points }分。
trade-gains = 吃掉{ OWNED($victim) }{ $promotes ->
    [yes] 并升变
   *[no] { "" }
}，即使{ $opponent }吃回，也能赚{ $points }分。
is-pinned = { OWNED($piece) }被牵制了：它必须留在自己的王和{ OWNED($pinner) }之间。
is-pinned-but-can-take = { OWNED($piece) }挡在王的前面，被{ OWNED($pinner) }牵制，不过它可以吃掉那个棋子。
can-take-back = { $side }可以吃回：{ $capture }。
could-have-taken-back = { $side }本来可以吃回：{ $capture }。
takes-back-evenly = { $side }吃回，这是等价兑子：双方各得{ $points }分。
takes-back-with-gain = { $side }吃回，这次兑子赚了：用{ $lost }分换到了{ $gained }分。
takes-back-with-loss = { $side }吃回，但这次兑子算下来还是亏了：用{ $lost }分只换到了{ $gained }分。
capture-gains-in-the-end = 吃掉{ OWNED($victim) }，最后能赚{ $points }分。

## Teaching: threats

now-threatens-mate = 现在{ $side }威胁要{ $mate }，将杀对方。
now-threatens-piece = 现在{ OWNED($taker) }威胁要吃掉{ OWNED($victim) }。
stops-mate = 这步棋防住了杀棋：{ $opponent }本来可以{ $mate }，将杀对方。
moves-out-of-danger = 原来在{ OWNED($piece) }受到{ OWNED($attacker) }的威胁，现在已经走到了安全的地方。
saves-piece = { OWNED($piece) }刚才受到{ OWNED($attacker) }的威胁，这步棋救了它。
stops-promotion = { OWNED($pawn) }眼看就要升变为后，这步棋化解了这个威胁。

## Teaching: tactics. In each, $first is the first move of several.

can-force-mate = { $side }有{ COUNT($moves) }步杀，对方怎么走都防不住。第一步是{ $first }。
can-now-force-mate = 现在{ $side }有{ COUNT($moves) }步杀，对方怎么走都防不住。第一步是{ $first }。
could-have-forced-mate = { $side }本来有{ COUNT($moves) }步杀，对方怎么走都防不住。第一步是{ $first }。
forces-mate = 现在不管{ $opponent }怎么走，{ $side }都能{ $moves ->
    [1] 在下一步
   *[other] 在{ COUNT($moves) }步之内
}将杀。
can-win-by-tactic = { $side }可以赚{ $points }分，第一步是{ $first }。
can-now-win-by-tactic = 现在{ $side }可以赚{ $points }分，第一步是{ $first }。
could-have-won-by-tactic = { $side }本来可以赚{ $points }分，第一步是{ $first }。
idea-of-fork = 这里的窍门是捉双：一个棋子同时攻击两个棋子。
idea-of-skewer = 这里的窍门是串击：前面的棋子一走开，就能吃掉它后面的棋子。
idea-of-discovered-attack = 这里的窍门是闪击：一个棋子走开，给另一个棋子让出进攻的路。
idea-of-pin = 这里的窍门是牵制：一个棋子挡在更重要的棋子前面，走不开。
idea-of-trap = 这里的窍门是困住一个棋子，让它没有安全的格子可去。
idea-of-back-rank-mate = 最后是底线杀：王被关在自己的棋子后面。
idea-of-smothered-mate = 最后是用马闷杀：王的四周全是自己的棋子。
forks = 这是捉双：{ OWNED($attacker) }同时攻击{ AND(OWNED($targets)) }。
skewers = 这是串击：{ OWNED($attacker) }攻击{ OWNED($front) }，而它的后面还有{ $behind }。
discovers-attack = 这是闪击：这步棋让开了路，使{ OWNED($attacker) }攻击到{ OWNED($target) }。
discovers-check = 这是闪将：这步棋让开了路，使{ OWNED($attacker) }攻击到对方的王。
pins = 这是牵制：{ OWNED($front) }被夹在{ OWNED($attacker) }和{ OWNED($behind) }之间，走不开。
traps = { OWNED($target) }被困住了：{ OWNED($attacker) }正在攻击它，而它没有安全的格子可去。
is-back-rank-mate = 这是底线杀：{ OWNED($king) }被关在自己的棋子后面。
is-smothered-mate = 这是闷杀：{ OWNED($king) }四周全是自己的棋子，而马可以跳过它们。
sacrifices-for-mate = 这是弃子：{ $side }为了将杀对方，把{ $piece }送给对方吃。
sacrifices-for-material = 这是弃子：{ $side }把{ $piece }送给对方吃，换回的却更多。

## Teaching: mate problems

no-forced-mate = { $side }没有{ COUNT($moves) }步之内必定将杀的走法。
try-mates = { $moves ->
    [1] 这步棋就是将杀。
   *[other] 这步棋走对了：算上这一步，{ COUNT($moves) }步之内必定将杀。
}
quicker-mate-exists = 还有更快的办法，只要{ COUNT($moves) }步。
try-fails = { $moves ->
    [1] 这步棋不是将杀。
   *[other] 这步棋不能保证在{ COUNT($moves) }步之内将杀。
}
try-is-refuted = { $side }可以这样防守：{ $defence }。
problem-undecided = 搜索没能判断有没有{ COUNT($moves) }步杀。请减少步数。
mate-too-long = 只能寻找1到{ $most }步的杀棋，不能找{ $moves }步的。

## Teaching: the review of a game

too-long-to-review = 要复盘的对局最多只能有{ $most }个半回合，这盘却有{ $size }个。
better-move = { $side }如果{ $better }，会更好。
habit-not-shown = 光凭这些着法，还看不出{ $side }在这方面下得怎么样。
habit-took-centre = { $side }在开局时把兵走到了中心。
habit-left-centre = { $side }在开局时没有把兵走到中心。
habit-developed = { $side }及时出动了马和象。
habit-queen-first = { $side }先出了后，马和象却还没出动完。
habit-left-at-home = 走了{ $moves }回合，{ $side }的马和象还有{ COUNT($count) }个没有出动。
habit-castled = { $side }很早就易位了，是在第{ $number }回合。
habit-castled-late = { $side }直到第{ $number }回合才易位。
habit-did-not-castle = { $side }没有易位。
habit-saw-threats = { $side }没有漏看任何简单的威胁。
habit-overlooked-threats = { $side }有{ COUNT($times) }次没注意到对手能怎么走。
habit-kept-pieces = { $side }没有白送棋子。
habit-gave-pieces-away = { $side }有{ COUNT($times) }次给了对方吃子或吃兵的机会。

## Teaching: castling, promotion, en passant and draws

can-castle-now = { $side }现在可以{ $wing }。
can-castle-next-turn = 如果情况不变，{ $side }下一步可以{ $wing }。
has-castled = { $side }完成了易位：王在{ $king }格，车在旁边的{ $rook }格。
rook-gives-up-castling = 这个车走动过了，{ $side }以后不能再{ $wing }。
king-gives-up-castling = 王走动过了，{ $side }以后不能再易位。
can-promote = { OWNED($pawn) }可以走到{ OR($squares) }格，升变为后、车、象或马。
has-promoted = { COLOUR($side) }兵走到{ $to }格，升变为{ $kind }。
can-take-en-passant = { OWNED($pawn) }可以吃掉{ SQUARE($victim) }格的过路兵，吃完停在{ $to }格。
en-passant-only-now = 只有现在，也就是那个兵刚走完两格的时候，才可以这样吃。
takes-en-passant = 这是吃过路兵：把{ $victim }当作只走了一格那样吃掉。
can-claim-fifty-moves = { $side }可以要求判和：双方已经连续50回合没有吃子，也没有走兵。
can-announce-fifty-moves = { $side }可以声明要走一步棋，凑满连续50回合没有吃子也没有走兵，并要求判和。
can-claim-repetition = { $side }可以要求判和：同一局面已经出现了三次。
can-announce-repetition = { $side }可以声明要走一步让同一局面第三次出现的棋，并要求判和。

## Teaching: lesson boards

neither-side-can-move = 双方都无棋可走，所以对局结束。
no-pieces-left = { $side }在棋盘上没有棋子。
turn-kept = { $opponent }无棋可走，所以{ $side }接着走。

## Teaching: the opening

holds-centre = { $side }在中心有{ AND($pieces) }。
holds-and-attacks-centre = { $side }在中心有{ AND($pieces) }，还攻击着{ AND($squares) }格。
attacks-centre = { $side }在中心没有棋子，但攻击着{ AND($squares) }格。
nothing-in-centre = { $side }在中心没有棋子，也没有攻击四个中心格里的任何一格。
takes-centre = { OWNED($pawn) }现在占据了中心。
develops-piece = { COLOUR($piece) }{ KIND($piece) }出动到了{ SQUARE($piece) }格，加入了战斗。
undeveloped = { $side }还需要出动{ AND($pieces) }。
developed = { $side }的马和象都已经出动了。
queen-out-early = { OWNED($queen) }出动得早了，马和象还有{ COUNT($at-home) }个留在家里。
king-not-castled-yet = { OWNED($king) }还在中路：它还没有易位。
king-stuck-in-middle = { OWNED($king) }留在中路，而且不能再易位了。
king-in-the-open = { OWNED($king) }走了出来，暴露在外面。
king-without-shelter = { OWNED($king) }身边没有兵掩护。
king-with-one-pawn = { OWNED($king) }身边只有{ $pawn }掩护。
king-sheltered = { OWNED($king) }有{ AND($pawns) }格的兵掩护。

## Teaching: one square

square-not-attacked = { $side }没有棋子攻击{ $square }格。
square-attacked = { $side }用{ AND($attackers) }攻击着{ $square }格。
piece-not-attacked = { $side }没有棋子攻击{ $piece }。
piece-attacked = { $side }用{ AND($attackers) }攻击着{ $piece }。
piece-not-defended = { $side }没有棋子保护{ $piece }。
piece-defended = { $side }用{ AND($defenders) }保护着{ $piece }。
but-pinned = 不过{ AND($pieces) }被牵制了，不能走到那里。
how-a-piece-moves = { $kind ->
    [pawn] 兵每次向前走一格，第一步可以走两格，吃子时吃斜前方一格的棋子。
    [knight] 马跳“日”字，先直走两格，再向旁边走一格。
    [bishop] 象斜着走，只要没有棋子挡路，走多远都可以。
    [rook] 车向前、向后或横着走，只要没有棋子挡路，走多远都可以。
    [queen] 后横着、竖着或斜着走，只要没有棋子挡路，走多远都可以。
   *[king] 王可以向任何方向走一格，但不能走到会被将军的格子。
}
piece-is-worth = 它值{ $points }分。
piece-has-no-move = { OWNED($piece) }现在没有格子可去。
piece-can-go = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
}可以走到{ OR($squares) }格。
piece-can-go-far = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
}有{ $count }个空格可以去。
piece-can-take = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
}可以吃掉{ OR($victims) }。
piece-can-go-or-take = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
}可以走到{ OR($squares) }格，也可以吃掉{ OR($victims) }。
piece-can-go-far-or-take = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
}有{ $count }个空格可以去，也可以吃掉{ OR($victims) }。

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] ，将杀
   *[no] { $check ->
        [yes] ，将军
       *[no] { "" }
    }
}。
spoken-castling = { $side }{ $wing }，王到{ $king }，车到{ $rook }{ $mate ->
    [yes] ，将杀
   *[no] { $check ->
        [yes] ，将军
       *[no] { "" }
    }
}。

## A real board that does not match the game

board-fits-no-move = 按规则走一步棋，或者接连走两步棋，都走不成棋盘上现在的样子。
put-piece-back = 请在{ SQUARE($piece) }格放一个{ COLOUR($piece) }{ KIND($piece) }。
clear-square = 请把{ $square }格上的棋子拿走。
replace-piece = 请把{ SQUARE($piece) }格上的棋子换成{ COLOUR($piece) }{ KIND($piece) }。

## A flag falls, under the rules of US Chess

timeout-against-minor-piece = 和棋：{ $player }超时了，但{ $opponent }只有王和一个{ $kind }，无法保证在{ COUNT($moves) }步之内将杀。
timeout-against-two-knights = 和棋：{ $player }超时了，但{ $player }没有兵，而{ $opponent }只有王和两个马，无法保证在{ COUNT($moves) }步之内将杀。
won-on-time-with-forced-mate = { $winner }获胜：{ $loser }超时了，而{ $winner }有对方防不住的{ COUNT($moves) }步杀。
forced-mate-undecided = 搜索已达上限，还没能判断{ $side }有没有必定将杀的走法。
