//! How to look for each technique, with a pencil. Its lesson has the same words, and a test keeps it so.

use crate::language::punctuation::sentences;
use crate::language::{Message, translated};
use crate::logic::Technique;

/// Returns the recipe for a reader who has no lesson beside it, and so may not know what "sees" means.
pub(crate) fn recipe_alone(technique: Technique) -> String {
    let recipe = recipe(technique);
    let has_the_word = recipe.0.split([' ', ',', '.']).any(|word| matches!(word, "see" | "sees"));
    if has_the_word {
        sentences([recipe.text(), translated("(A cell sees the other cells of its row, column and box.)")])
    } else {
        recipe.into()
    }
}

pub(crate) fn recipe(technique: Technique) -> Message {
    Message(match technique {
        Technique::FullHouse => {
            "Look for a row, column or box with just one open cell. Say the digits in order until you reach the one \
             that it lacks, and write that there."
        }
        Technique::HiddenSingle => {
            "Pick a digit, and a box that lacks it. In your mind, cross out each open cell of the box whose row or \
             column has that digit already. If one cell is left, write the digit there. Try every box and every \
             digit. Then try rows and columns, where a box can cross a cell out too."
        }
        Technique::NakedSingle => {
            "Pick an open cell whose row, column and box are well filled. Go through the digits, and skip each that \
             one of those three has already. If just one is left, write it there. With pencil marks, simply look for \
             a cell that has one mark."
        }
        Technique::CageSum => {
            "Pick a cage with few open cells, or with a very high or very low sum. Take its filled digits from its sum. \
             If one cell is open, write what is left there. Otherwise list the ways to make what is left. Then try each \
             mark: can the cage's other cells finish one of those ways with their own marks? If not, remove it."
        }
        Technique::RuleOf45 => {
            "A row, column or box adds up to 45 (21 on a 6x6, 10 on a 4x4). Add up the cages inside it. The cells that are \
             left over make up the rest of the 45. Or add up the cages that cover it: the cells that stick out are the \
             excess. If just one of those cells is open, you have its digit. Then try a few side by side: two make 90, \
             and three 135."
        }
        Technique::RequiredDigit => {
            "Pick a cage that has few ways to make its sum, and list them. Is there a digit that all of them have? Then \
             find the cage's marks for that digit. If they all lie in one row, column or box, remove the digit from \
             the rest of it."
        }
        Technique::HiddenCage => {
            "Add up the cages inside a row, column or box, or inside a few side by side, and any other filled cells there. \
             If two to four open cells are left over, the rest of the total is their sum. Do the same for cells that \
             stick out. Then treat them as a cage, except that two of them may be equal if they share no row, column, \
             box or cage."
        }
        Technique::CageClaiming => {
            "Pick a row, column or box, and a digit that it lacks. Do its marks for that digit all lie in one cage? Then \
             that cage holds the digit there. Remove it from the cage's other cells, cross out each way to make the sum \
             without it, and remove the marks that only those ways used."
        }
        Technique::CageConflict => {
            "Pick a cage whose open cells all lie in one row, column or box, and list its ways. Hold each against the cells \
             with few marks there, and against any other cage whose open cells all lie there too. Would it take every \
             mark of such a cell, or a digit from every way of such a cage? Then cross it out, and remove the marks \
             that only it used."
        }
        Technique::InnieOutie => {
            "Find a row, column or box, or a few side by side, whose cages leave an open cell or two over, the innies, \
             and also stick out by one or two, the outies. Add up those cages. If they are 3 over the total, the outies \
             are 3 more than the innies; if 3 under, they are 3 less. Put in any filled digits, and remove the marks \
             that cannot make the difference."
        }
        Technique::Pointing => {
            "Pick a box and a digit that it lacks. Do the box's marks for that digit all lie in one row, or all in \
             one column? Then remove the digit from the rest of that line, outside the box. If there is nothing to \
             remove, try the next digit."
        }
        Technique::Claiming => {
            "Pick a row or column and a digit that it lacks. Do its marks for that digit all lie in one box? Then \
             remove the digit from the other cells of that box. If there is nothing to remove, try the next digit."
        }
        Technique::NakedPair => {
            "Look for two cells of one row, column or box that have the same two marks, and no others. Remove both \
             digits from the rest of that row, column or box. If there is nothing to remove, look for another such \
             pair."
        }
        Technique::XWing => {
            "Pick a digit. List the rows that have exactly two places for it, with their columns. Do two rows use \
             the same two columns? Then remove the digit from the rest of those columns. If not, start from the \
             columns and remove along the rows. Then try the next digit."
        }
        Technique::HiddenPair => {
            "Pick a row, column or box with at least five open cells. Note the digits that are marked exactly twice \
             in it, with their places. Do two digits have the same two places? Then remove every other mark from \
             those two cells."
        }
        Technique::NakedTriple => {
            "Pick a row, column or box with at least six open cells. Look only at its cells with two or three marks. \
             Do three of them have only three digits between them? One might have 1 and 2, the next 2 and 3, and the \
             last 1 and 3. Then remove those digits from its other cells."
        }
        Technique::Swordfish => {
            "Pick a digit. List the rows that have two or three places for it, with their columns. Do three rows use \
             only three columns between them? Then remove the digit from the rest of those columns. If not, start \
             from the columns and remove along the rows. Then try the next digit."
        }
        Technique::HiddenTriple => {
            "Pick a row, column or box with at least seven open cells. With fewer, an easier technique does the same \
             work. List the digits that have two or three places in it, with those places. Do three digits use only \
             three cells between them? Then remove every other mark from those cells."
        }
        Technique::Skyscraper => {
            "Pick a digit. List the rows that have exactly two places for it, with their columns. Find two rows that \
             have one column in common. Their other two places are the tops. Remove the digit from every cell that \
             sees both tops. If there is none, try other rows, and then columns in place of rows."
        }
        Technique::TwoStringKite => {
            "Pick a digit. List the rows and the columns that have exactly two places for it. Find a row and a \
             column that each have a place in the same box, in different cells. Their other two places are the ends. \
             Remove the digit from the cell that is in the column of the row's end, and in the row of the column's \
             end."
        }
        Technique::XyWing => {
            "List the cells that have exactly two marks. Take one as the pivot, say with 1 and 2. Among those that \
             it sees, look for one with 1 and a third digit, say 3, and one with 2 and that same 3. These are the \
             pincers. Remove the 3 from every cell that sees both pincers."
        }
        Technique::FinnedXWing => {
            "Pick a digit, and a row with exactly two places for it. Note their columns. Look for a second row whose \
             places lie in the same two columns, apart from one or two. Those spare places are the fins. They must \
             lie in one box, and one of the two columns must run through it. Remove the digit from that column's \
             cells in that box, outside the two rows. The second row need not have a place in that column. Try \
             columns in place of rows too."
        }
        Technique::EmptyRectangle => {
            "Pick a digit, and a box whose places for it all lie on a cross of one row and one column. Follow the \
             cross's column out of the box, to a place whose row has just one other place. From that other place, \
             move up or down to the cross's row. If the cell that you reach is outside the box, remove the digit from \
             it. Try it with rows and columns exchanged too."
        }
        Technique::XyzWing => {
            "Take a cell with exactly three marks as the pivot, say 1, 2 and 3. Among the cells that it sees, look \
             for two with different pairs of those marks, say one with 1 and 3 and one with 2 and 3. One should be in \
             the pivot's box, and one outside it. All three cells have the 3. Remove it from every cell that sees all \
             three."
        }
        Technique::WWing => {
            "Find two cells that have the same two marks, say 1 and 2, and do not see each other. Check that some \
             cell which sees both has a 2 to lose. Now look for a row, column or box with exactly two places for the \
             1. One place must see the first cell, and the other the second. Then remove the 2 from every cell that \
             sees the two cells that you started from. Try it with the digits exchanged too."
        }
        Technique::UniqueRectangle => {
            "Find two cells with the same two marks, and no others. Complete a rectangle that lies in just two boxes \
             and has both marks in all four corners. Then try three rules. If only one corner has extra marks, remove \
             the pair from it. If the corners have just one extra digit between them, remove it from every cell that \
             sees all its places. If two corners have extra marks, and are the only places for one of the two digits \
             in a row, column or box, remove the other digit from both."
        }
        Technique::HiddenRectangle => {
            "Take a cell with exactly two marks. Complete a rectangle that lies in just two boxes and has both marks \
             in all four corners. The other corners may have more. Look along the row and the column of the opposite \
             corner. In both, is one of the two digits marked only in the rectangle's corners? Then remove the other \
             digit from that opposite corner."
        }
        Technique::NakedQuad => {
            "Pick a row, column or box with at least eight open cells. With fewer, an easier technique does the same \
             work. Look only at the cells with four marks or fewer. Do four of them have only four digits between \
             them? Then remove those digits from its other cells."
        }
        Technique::Jellyfish => {
            "Pick a digit that has hardly been written yet. List the rows that have two to four places for it, with \
             their columns. Do four rows use only four columns between them? Then remove the digit from the rest of \
             those columns. If not, start from the columns and remove along the rows."
        }
        Technique::HiddenQuad => {
            "Pick a row, column or box that has no digit written in it yet. On a grid larger than 9x9, nine open \
             cells are enough. List the digits that have two to four places in it. Start with the digit that has the \
             fewest places. Then add one digit at a time, so that as few new cells as possible come in. Do four \
             digits use only four cells between them? Then remove every other mark from those cells. If not, start \
             with another digit."
        }
        Technique::BugPlusOne => {
            "BUG stands for bivalue universal grave, a grid whose open cells all have two marks. Near the end of a \
             puzzle, check whether every open cell has exactly two marks, except one cell that has three. Count each \
             of that cell's digits along its row. One of them is marked three times there. Write that digit in the \
             cell."
        }
        Technique::RemotePair => {
            "Find four or more cells that all have the same two marks, and no others. Label one of them A. Label B \
             those that see an A, label A those that see a B, and so on. Remove both digits from every other cell \
             that sees an A and a B."
        }
        Technique::SimpleColoring => {
            "Pick a digit. Wherever a row, column or box has exactly two places for it, join them. Colour one place \
             blue, those joined to it gold, those joined to these blue, and so on. If two cells of one colour see \
             each other, remove the digit from all cells of that colour. Otherwise remove it from every uncoloured \
             cell that sees a blue cell and a gold one. If there is none, start again from an uncoloured pair."
        }
        Technique::FinnedSwordfish => {
            "Pick a digit that has few places left in many rows, and a box that has two or more places for it. The \
             box will hold the fins. List each row's places for the digit, but leave out those in that box, and drop \
             any row that is left with none or with more than three. Do three rows now use only three columns, at \
             least one of which runs through the box? Then remove the digit from the box's cells in those columns, \
             outside the three rows. If that removes nothing, try the next box, and then columns in place of rows."
        }
        Technique::FinnedJellyfish => {
            "Pick a digit that has hardly been written yet, and a box that has some places for it. The box will hold \
             the fins. List each row's places for the digit, but leave out those in that box. Do four rows now use \
             only four columns, at least one of which runs through the box? Then remove the digit from the box's \
             cells in those columns, outside the four rows. Try each box, and then columns in place of rows."
        }
        Technique::XChain => {
            "Pick a digit. Wherever a row, column or box has exactly two places for it, join them. Start at one end \
             of a join, and cross it. From there, step to a place that you can see and that has a join of its own. \
             Cross that one too, and so on. After each crossing, remove the digit from every cell that sees both \
             where you started and where you are."
        }
        Technique::XyChain => {
            "Circle the cells that have exactly two marks. Start from a circle, say with 1 and 2, that sees some \
             other 1s. Suppose that it is not 1, so it is 2. Any circle that it sees and that has a 2 must then take \
             its other digit. Go on like that from circle to circle. Whenever you force a circle to be 1, remove the \
             1 from every cell that sees both it and the start. If you come to no such circle, try the other digit, \
             and then start from another circle."
        }
        Technique::SueDeCoq => {
            "Where a row or column crosses a box, find two cells with four digits between them, or three cells with \
             five. Look for a helper cell in the rest of the row or column whose only marks are two of those digits. \
             Look for another in the rest of the box whose only marks are two others. Remove the first helper's \
             digits from the other cells of the row or column, and the second's from the other cells of the box. The \
             cells that you started from keep their marks. If there is a fifth digit, remove it from the other cells \
             of both the box and the row or column. A helper may also be two cells with three digits between them. \
             Then remove all three digits."
        }
        Technique::Aic => {
            "Pick a cell with two marks, or a digit with two places in a row, column or box. One of the two is true, \
             so take them in turn. Follow what each forces, for up to five steps. Go only through cells that had just \
             two marks before you began, and digits that had just two places. Places that share a box and a line may \
             count as one. Circle what the first forces, and underline what the second does. Remove any mark that a \
             circled digit and an underlined one both rule out."
        }
        Technique::AlsXz => {
            "ALS means almost locked set: a cell with two marks, or two cells of one row, column or box that have \
             three digits between them, and so on. If such a set loses one digit, it needs all the others. Take a \
             cell with two marks, say 1 and 2, as the first set, and suppose that it is 1. Look for a second set that \
             then loses all its 1s, in a row, column or box that the first is not in. If it has a 2, remove the 2 \
             from every cell that sees all the 2s of both sets. Then try it with the 2 supposed. If no cell will do \
             as the first set, try sets of two cells, and then larger ones."
        }
        Technique::AlsXyWing => {
            "ALS means almost locked set: a cell with two marks, or two cells of one row, column or box that have \
             three digits between them, and so on. If such a set loses one digit, it needs all the others. Start from \
             a cell with two marks, say 1 and 2. Suppose that it is 1, and look for a set that then loses all its 1s. \
             Suppose that it is 2, and look for a second set that loses all its 2s. If both sets then need the same \
             digit, remove it from every cell that sees all its places in the two sets. If that removes nothing, go \
             one step further: where the 1 or the 2 forces a digit in another cell, look for a set that loses that \
             digit. If that fails too, start from another cell. If no cell works, start from sets of two or three \
             cells."
        }
        Technique::ForcingChain => {
            "Pick a mark that forces at least two digits at once. Suppose that it is true, and circle it lightly. \
             Circle what is left in each cell that had two marks, and in each row, column or box that had two places \
             for a digit. Go on from each new circle, the oldest first. After each circle, check the cells of three \
             or more marks that see it, and its digit's other places. If a cell loses every mark, or a digit every \
             place in a row, column or box, remove the mark that you supposed. If ten circles break nothing, rub them \
             out, and try a mark that was not among them."
        }
        Technique::ForcingNet => {
            "Pick a mark in a cell with few marks, and suppose that it is true. Lightly circle every naked or hidden \
             single that follows. After each circle, check whether a row, column or box is down to one place for that \
             digit. If a cell loses every mark, or a digit every place in a row, column or box, remove the mark that \
             you supposed. If the singles run out first, rub out the circles and try another mark."
        }
        Technique::NestedNet => {
            "Copy the grid. On the copy, write one of the digits of a cell with few marks. Solve on with every \
             technique that does not assume one solution. If a cell loses every mark, or a digit every place in a \
             row, column or box, remove the digit that you wrote from the real grid. If you get stuck first, try \
             another digit on a new copy."
        }
    })
}
