-- Store a whole finished table, or nothing. Gives the latest hash of a table that has the id already.
local commits, beside, behind, tables = unpack(KEYS)
local id, sweep_at, count = unpack(ARGV, 1, 3)

local existing = redis.call('HGET', beside, 'hash')
if existing then
  return existing
end

local last = 3 + 2 * tonumber(count)
for index = 4, last, 2 do
  redis.call('XADD', commits, (index / 2 - 1) .. '-0', 'body', ARGV[index], 'hash', ARGV[index + 1])
end
for index = last + 1, #ARGV, 2 do
  redis.call('HSET', beside, ARGV[index], ARGV[index + 1])
end
redis.call('HSET', beside, 'hash', ARGV[last])
redis.call('SADD', tables, id)
redis.call('ZADD', behind, 'NX', sweep_at, id)
return false
