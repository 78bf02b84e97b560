//! Reads a student's variable as a grid. This runs after every line of their program, so it is written for speed.
//!
//! Nearly every line leaves the grid as it was. So the reader remembers the object in each cell. A number or a string
//! cannot change, and one that is the same object as last time is not read again. A set or a list is compared with a
//! copy. If no cell differs, the reader returns the very snapshot that it returned before.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyFrozenSet, PyList, PySet, PyString, PyTuple};

use super::puzzles::Puzzle;
use crate::grid::Shape;
use crate::read::watched::{self, Address, CellValue};

#[pyclass(frozen, eq, module = "pencilmark._native")]
#[derive(PartialEq)]
pub(super) struct Snapshot(pub(super) watched::Snapshot);

/// A cell as it was last read.
struct KnownCell {
    /// This is its key, if it is in a dictionary.
    key: Option<Py<PyAny>>,
    slot: usize,
    object: KnownObject,
    value: CellValue,
}

enum KnownObject {
    Unchangeable(Py<PyAny>),
    /// These two hold a copy.
    Set(Py<PyAny>),
    List(Py<PyAny>),
    /// Nothing tells cheaply whether it has changed.
    Other,
}

/// Where a cell is in its grid.
#[derive(Clone, Copy)]
enum Place<'a, 'py> {
    At(Address),
    Under(&'a Bound<'py, PyAny>),
}

#[pyclass(module = "pencilmark._native")]
pub(super) struct Reader {
    shape: &'static Shape,
    /// These are in the order in which they were last read.
    cells: Vec<KnownCell>,
    /// So many of the variable's cells have been read this time.
    count: usize,
    /// This is the last snapshot, for as long as no cell has differed from it.
    snapshot: Option<Py<Snapshot>>,
    /// If that snapshot is of a numpy array, these are its bytes.
    array_bytes: Option<Py<PyTuple>>,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        Self { shape: puzzle.0.shape, cells: Vec::new(), count: 0, snapshot: None, array_bytes: None }
    }

    /// Returns `None` unless the value is a grid of the puzzle's size.
    fn read(&mut self, value: &Bound<'_, PyAny>) -> PyResult<Option<Py<Snapshot>>> {
        let py = value.py();
        let is_built_in = value.is_instance_of::<PyList>() || value.is_instance_of::<PyDict>();
        let bytes = if is_built_in { None } else { array_bytes(value, self.shape) };
        // Making lists of a whole array takes several times as long as finding that its bytes are as they were.
        if let (Some(bytes), Some(known), Some(snapshot)) = (&bytes, &self.array_bytes, &self.snapshot)
            && bytes.eq(known)?
        {
            return Ok(Some(snapshot.clone_ref(py)));
        }
        self.array_bytes = None;
        self.count = 0;
        if self.read_grid(value).is_none() {
            return Ok(None);
        }
        if self.count < self.cells.len() {
            self.cells.truncate(self.count);
            self.snapshot = None;
        }
        if self.snapshot.is_none() {
            let snapshot = watched::Snapshot::of(self.cells.iter().map(|cell| (cell.slot, cell.value)), self.shape);
            self.snapshot = snapshot.map(|snapshot| Py::new(py, Snapshot(snapshot))).transpose()?;
        }
        self.array_bytes = bytes.map(Bound::unbind);
        Ok(self.snapshot.as_ref().map(|snapshot| snapshot.clone_ref(py)))
    }
}

impl Reader {
    fn read_grid(&mut self, grid: &Bound<'_, PyAny>) -> Option<()> {
        let size = self.shape.size;
        if let Ok(dictionary) = grid.cast::<PyDict>() {
            return dictionary.iter().try_for_each(|(key, cell)| self.read_cell(Place::Under(&key), cell));
        }
        let items = listed(grid, self.shape)?;
        if items.len() == size * size {
            return items
                .iter()
                .zip(0..)
                .try_for_each(|(cell, at)| self.read_cell(Place::At(Address::Number(at)), cell));
        }
        if items.len() != size {
            return None;
        }
        for (cells, row) in items.iter().zip(0..) {
            let cells = listed(&cells, self.shape).filter(|cells| cells.len() == size)?;
            for (cell, column) in cells.iter().zip(0..) {
                self.read_cell(Place::At(Address::RowAndColumn(row, column)), cell)?;
            }
        }
        Some(())
    }

    /// Reads the next cell, unless it is as it was. Returns `None` if its place is no cell's.
    fn read_cell(&mut self, place: Place<'_, '_>, object: Bound<'_, PyAny>) -> Option<()> {
        let known = self.cells.get(self.count);
        let slot = match (place, known) {
            (Place::At(address), _) => address.slot(self.shape)?,
            (Place::Under(key), Some(KnownCell { key: Some(known), slot, .. })) if key.is(known) => *slot,
            (Place::Under(key), _) => address(key, self.shape)?.slot(self.shape)?,
        };
        let is_same = known.is_some_and(|known| {
            known.slot == slot
                && match &known.object {
                    KnownObject::Unchangeable(known) => object.is(known),
                    KnownObject::Set(copy) => {
                        object.is_exact_instance_of::<PySet>() && object.eq(copy).unwrap_or(false)
                    }
                    KnownObject::List(copy) => {
                        object.is_exact_instance_of::<PyList>() && object.eq(copy).unwrap_or(false)
                    }
                    KnownObject::Other => false,
                }
        });
        if !is_same {
            let value = value(&object, self.shape);
            if known.is_none_or(|known| (known.slot, known.value) != (slot, value)) {
                self.snapshot = None;
            }
            let key = if let Place::Under(key) = place { Some(key.clone().unbind()) } else { None };
            let cell = KnownCell { key, slot, object: remembered(object, value), value };
            match self.cells.get_mut(self.count) {
                Some(known) => *known = cell,
                None => self.cells.push(cell),
            }
        }
        self.count += 1;
        Some(())
    }
}

/// Returns the items of a list, a tuple, a string or a numpy array, unless there are far too many for a grid.
fn listed<'py>(items: &Bound<'py, PyAny>, shape: &Shape) -> Option<Bound<'py, PyList>> {
    let py = items.py();
    if let Ok(list) = items.cast::<PyList>() {
        Some(list.clone())
    } else if items.is_instance_of::<PyTuple>() || items.is_instance_of::<PyString>() {
        items.len().ok().filter(|&length| length <= shape.cell_count())?;
        py.get_type::<PyList>().call1((items,)).ok()?.cast_into().ok()
    } else {
        array_size(items, shape)?;
        items.call_method0(intern!(py, "tolist")).ok()?.cast_into().ok()
    }
}

/// Returns how many items a numpy array has, if that is few enough for a grid with a flag for each digit.
fn array_size(array: &Bound<'_, PyAny>, shape: &Shape) -> Option<usize> {
    let py = array.py();
    // The type is asked, so that no code of a student's own class runs.
    array.get_type().getattr_opt(intern!(py, "__array_interface__")).ok()??;
    let size = array.getattr(intern!(py, "size")).ok()?.extract().ok()?;
    (size <= shape.cell_count() * (shape.size + 1)).then_some(size)
}

/// Returns the bytes of a numpy array, unless it holds objects, which can change while its bytes do not.
fn array_bytes<'py>(array: &Bound<'py, PyAny>, shape: &Shape) -> Option<Bound<'py, PyTuple>> {
    let py = array.py();
    array_size(array, shape)?;
    let item_type = array.getattr(intern!(py, "dtype")).ok()?;
    if item_type.getattr(intern!(py, "hasobject")).ok()?.is_truthy().ok()? {
        return None;
    }
    let bytes = array.call_method0(intern!(py, "tobytes")).ok()?.cast_into::<PyBytes>().ok()?;
    (bytes, item_type, array.getattr(intern!(py, "shape")).ok()?).into_pyobject(py).ok()
}

fn address(key: &Bound<'_, PyAny>, shape: &Shape) -> Option<Address> {
    if let Ok(name) = key.cast::<PyString>() {
        return Address::of_name(&name.to_cow().ok()?, shape);
    }
    let pair = key.extract().map(|(row, column)| Address::RowAndColumn(row, column));
    pair.or_else(|_| key.extract().map(Address::Number)).ok()
}

/// Reads a digit, a blank, or a collection of candidates.
fn value(cell: &Bound<'_, PyAny>, shape: &Shape) -> CellValue {
    let plain = plain_value(cell, shape);
    let is_set = || cell.is_instance_of::<PySet>() || cell.is_instance_of::<PyFrozenSet>();
    if plain != CellValue::Unreadable {
        return plain;
    }
    let members = if is_set() { Some(cell.clone()) } else { listed(cell, shape).map(Bound::into_any) };
    // A cell has at most one member for each digit, and a spare flag.
    let members = members.filter(|members| members.len().is_ok_and(|length| length <= shape.size + 1));
    match members.and_then(|members| members.try_iter().ok()) {
        Some(members) => {
            let members: Vec<CellValue> = members.flatten().map(|member| plain_value(&member, shape)).collect();
            CellValue::of_members(&members, shape)
        }
        None => CellValue::Unreadable,
    }
}

/// Reads anything but a collection.
fn plain_value(cell: &Bound<'_, PyAny>, shape: &Shape) -> CellValue {
    if cell.is_none() {
        CellValue::Blank
    } else if let Ok(text) = cell.cast::<PyString>() {
        text.to_cow().map_or(CellValue::Unreadable, |text| CellValue::of_text(&text, shape))
    } else if let Ok(float) = cell.cast::<PyFloat>() {
        // A numpy array holds floats unless it is told otherwise.
        match float.value() {
            number if number.is_nan() => CellValue::Blank,
            number if number.fract() == 0.0 => CellValue::of_number(number as i64, shape),
            _ => CellValue::Unreadable,
        }
    } else if cell.is_instance_of::<PySet>() || cell.is_instance_of::<PyList>() {
        CellValue::Unreadable
    } else {
        cell.extract().map_or(CellValue::Unreadable, |number| CellValue::of_number(number, shape))
    }
}

/// Keeps what will show next time whether a cell is still the same.
fn remembered(object: Bound<'_, PyAny>, value: CellValue) -> KnownObject {
    let copy = || object.call_method0(intern!(object.py(), "copy")).map(Bound::unbind);
    if value == CellValue::Unreadable {
        KnownObject::Other
    } else if object.is_exact_instance_of::<PySet>() {
        copy().map_or(KnownObject::Other, KnownObject::Set)
    } else if object.is_exact_instance_of::<PyList>() {
        copy().map_or(KnownObject::Other, KnownObject::List)
    } else if object.hash().is_ok() {
        KnownObject::Unchangeable(object.unbind())
    } else {
        KnownObject::Other
    }
}
