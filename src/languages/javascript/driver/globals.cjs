// Forgets the globals that a solution makes by assigning to a name it never declared.
//
// Deleting a global throws away the machine code that uses it. So each becomes an accessor that
// can be emptied, and that throws while empty just as a missing global does.
"use strict";

const { defineProperty, deleteProperty, set } = Reflect;

const EMPTY = Symbol("empty");
/** @type {(() => void)[]} */
const erasers = [];
/** @type {Record<string, boolean>} */
const deletable = Object.create(null);
/** The global object's prototype. V8 is far slower to call a setter on the global object itself. */
const accessors = {};

/**
 * @param {string} name
 * @param {unknown} value
 */
function defineErasable(name, value) {
  erasers[erasers.length] = () => {
    value = EMPTY;
  };
  return defineProperty(accessors, name, {
    configurable: true,
    get() {
      if (value === EMPTY) throw new ReferenceError(`${name} is not defined`);
      return value;
    },
    set(assigned) {
      value = assigned;
    },
  });
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function defineDeletable(name, value) {
  if (!deletable[name]) erasers[erasers.length] = () => deleteProperty(globalThis, name);
  deletable[name] = true;
  return defineProperty(globalThis, name, {
    value,
    configurable: true,
    enumerable: true,
    writable: true,
  });
}

/**
 * Sees each new global, since an assignment to a missing property goes up the prototype chain.
 * @param {string} code
 */
function watch(code) {
  // These ways of looking at a missing global do not throw.
  const probed = new Set(
    Array.from(
      code.matchAll(/(?:\btypeof[\s(]+|\b(?:global|globalThis|this)\.)([^\s;,.=!&|?()[\]]+)/g),
      (match) => match[1],
    ),
  );
  const indexed = /\b(global|globalThis)\s*\[/.test(code);
  const trap = new Proxy(Object.getPrototypeOf(globalThis), {
    set(target, name, value, receiver) {
      if (typeof name !== "string" || receiver !== globalThis)
        return set(target, name, value, receiver);
      return indexed || probed.has(name)
        ? defineDeletable(name, value)
        : defineErasable(name, value);
    },
  });
  Object.setPrototypeOf(globalThis, Object.setPrototypeOf(accessors, trap));
}

function forget() {
  for (let index = 0; index < erasers.length; index++) erasers[index]();
}

module.exports = { forget, watch };
